#include "solver/games/rules/kept_moves.h"

#include <stdlib.h>

#include "solver/platform/system.h"

void kept_clear(kept_moves *kept)
{
    for (size_t i = 0; i < kept->count; i++) {
        system_unmap(kept->blocks[i].words, kept->blocks[i].bytes);
    }
    free(kept->blocks);
    *kept = (kept_moves){0};
}

uint32_t *kept_add(kept_moves *kept, uint64_t first, uint64_t entries, size_t words)
{
    if (kept->count == kept->room) {
        move_block *blocks = realloc(kept->blocks, (2 * kept->room + 16) * sizeof *blocks);
        if (blocks == NULL) {
            return NULL;
        }
        kept->blocks = blocks;
        kept->room = 2 * kept->room + 16;
    }
    size_t bytes = ((size_t)entries + 1 + words) * sizeof(uint32_t);
    move_block block = {first, entries, system_map(bytes), bytes};
    if (block.words != NULL) {
        kept->blocks[kept->count++] = block;
        kept->bytes += bytes;
    }
    return block.words;
}

bool kept_read(const kept_moves *kept, uint64_t entry, graph_node *node)
{
    const move_block *block = kept->blocks;
    for (size_t left = kept->count; left > 1; left -= left / 2) {
        block += block[left / 2].first <= entry ? left / 2 : 0;
    }
    if (kept->count == 0 || entry - block->first >= block->entries) {
        return false;
    }
    const uint32_t *start = block->words + (entry - block->first);
    const uint32_t *words = block->words + start[0];
    node->exit = (distance_score)words[0];
    node->count = (int)(start[1] - start[0]) - 1;
    for (int i = 0; i < node->count; i++) {
        node->children[i] = words[1 + i];
    }
    return true;
}
