#include "solver/search/mate/table.h"

#include <string.h>

#include "solver/platform/system.h"

enum { FIRST_CHAINS = 1 << 10, WORK_BITS = 30, MOST_WORK = (1 << WORK_BITS) - 1 };

typedef enum { ENTRY_DROPPED, ENTRY_OPEN, ENTRY_MATE, ENTRY_REFUTATION } entry_kind;

typedef struct {
    uint32_t next, hash;
    mate_hand hand;
    uint32_t pn, dn;
    int16_t plies; /* of an open node, its `left` */
    uint16_t move; /* of an open node, its depth */
    unsigned kind : 2, work : WORK_BITS;
    uint64_t words[];
} table_entry;

static table_entry *entry_at(const mate_table *table, uint32_t number)
{
    return (table_entry *)(table->entries + number * table->entry_size);
}

static void set_room(mate_table *table)
{
    /* The rest is for the nodes that are stored before every thread has noticed. */
    uint32_t most = table->capacity - table->capacity / 16;
    bool may_grow = table->chain_count < table->most_chains && table->chain_count / 2 < most;
    table->room = may_grow ? table->chain_count / 2 : most;
}

bool mate_table_open(mate_table *table, size_t size, int key_words)
{
    size_t entry_size = sizeof(table_entry) + key_words * sizeof(uint64_t);
    size_t most = size / entry_size < INT32_MAX ? size / entry_size : INT32_MAX;
    size_t chains = FIRST_CHAINS;
    while (chains < most) {
        chains *= 2;
    }
    size_t fit = (size - chains * sizeof(uint32_t)) / entry_size;
    *table = (mate_table){.memory = system_map(size),
                          .size = size,
                          .entry_size = entry_size,
                          .key_words = key_words,
                          .chain_count = FIRST_CHAINS,
                          .most_chains = (uint32_t)chains,
                          .capacity = (uint32_t)(fit < most ? fit : most),
                          .used = 1};
    if (table->memory == NULL) {
        return false;
    }
    table->chains = table->memory;
    table->entries = (unsigned char *)(table->chains + chains);
    set_room(table);
    return true;
}

void mate_table_close(mate_table *table)
{
    system_unmap(table->memory, table->size);
}

void mate_table_clear(mate_table *table)
{
    memset(table->chains, 0, table->chain_count * sizeof *table->chains);
    table->used = 1;
}

static uint32_t *lock_chain(mate_table *table, const mate_key *key)
{
    atomic_bool *lock = &table->locks[key->hash % MATE_TABLE_LOCKS];
    while (table->shared && atomic_exchange_explicit(lock, true, memory_order_acquire)) {
    }
    return &table->chains[key->hash & (table->chain_count - 1)];
}

static void unlock_chain(mate_table *table, const mate_key *key)
{
    if (table->shared) {
        atomic_store_explicit(&table->locks[key->hash % MATE_TABLE_LOCKS], false,
                              memory_order_release);
    }
}

static bool has_board(const mate_table *table, const table_entry *entry, const mate_key *key)
{
    uint64_t difference = 0;
    for (int i = 0; i < table->key_words; i++) {
        difference |= entry->words[i] ^ key->words[i];
    }
    return difference == 0;
}

/* Whether a statement about this hand and length says anything of that hand and length. */
static bool bears_on(entry_kind kind, mate_hand hand, int plies, mate_hand other, int left)
{
    return kind == ENTRY_MATE         ? plies <= left && hand_covers(other, hand)
           : kind == ENTRY_REFUTATION ? plies >= left && hand_covers(hand, other)
                                      : plies == left && hand == other;
}

static mate_value value_of(const table_entry *entry)
{
    board_move move = entry->move == UINT16_MAX ? MOVE_NONE : entry->move;
    return (mate_value){entry->pn, entry->dn, entry->plies, move, entry->hand, entry->move};
}

/* Whether an entry that bears on a question says more than another that does. */
static bool says_more(const table_entry *entry, const table_entry *other)
{
    return other == NULL || other->kind == ENTRY_OPEN ||
           (entry->kind == ENTRY_MATE && entry->plies < other->plies);
}

bool mate_table_find(mate_table *table, const mate_key *key, int left, mate_value *value)
{
    const table_entry *found = NULL;
    const table_entry *entry;
    for (uint32_t number = *lock_chain(table, key); number != 0; number = entry->next) {
        entry = entry_at(table, number);
        if (entry->hash == (uint32_t)key->hash &&
            bears_on(entry->kind, entry->hand, entry->plies, key->hand, left) &&
            says_more(entry, found) && has_board(table, entry, key)) {
            found = entry;
            if (entry->kind == ENTRY_REFUTATION) {
                break;
            }
        }
    }
    if (found != NULL) {
        *value = value_of(found);
    }
    unlock_chain(table, key);
    return found != NULL;
}

static uint32_t new_entry(mate_table *table, const mate_key *key)
{
    uint32_t number = atomic_load_explicit(&table->used, memory_order_relaxed);
    if (number < table->capacity && table->shared) {
        number = atomic_fetch_add_explicit(&table->used, 1, memory_order_relaxed);
    } else if (number < table->capacity) {
        atomic_store_explicit(&table->used, number + 1, memory_order_relaxed);
    }
    if (number >= table->capacity) {
        return 0;
    }
    memcpy(entry_at(table, number)->words, key->words, table->key_words * sizeof *key->words);
    return number;
}

void mate_table_store(mate_table *table, const mate_key *key, int left, const mate_value *value,
                      uint64_t work)
{
    entry_kind kind = value->pn == 0 ? ENTRY_MATE : value->dn == 0 ? ENTRY_REFUTATION : ENTRY_OPEN;
    bool open = kind == ENTRY_OPEN;
    mate_hand hand = open ? key->hand : value->hand;
    int plies = open ? left : value->plies;
    uint32_t *chain = lock_chain(table, key);
    uint32_t number = 0;
    /* The entries that this one makes needless leave the chain, and one of them is used again. */
    for (uint32_t *link = chain; *link != 0;) {
        table_entry *old = entry_at(table, *link);
        if (old->hash == (uint32_t)key->hash && (old->kind == kind || old->kind == ENTRY_OPEN) &&
            bears_on(kind, hand, plies, old->hand, old->plies) && has_board(table, old, key)) {
            work += old->work;
            old->kind = ENTRY_DROPPED;
            number = *link;
            *link = old->next;
        } else {
            link = &old->next;
        }
    }
    if (number != 0 || (number = new_entry(table, key)) != 0) {
        *entry_at(table, number) = (table_entry){*chain,
                                                 (uint32_t)key->hash,
                                                 hand,
                                                 value->pn,
                                                 value->dn,
                                                 (int16_t)plies,
                                                 (uint16_t)(open ? value->depth : value->move),
                                                 kind,
                                                 (work < MOST_WORK ? work : MOST_WORK) & MOST_WORK};
        *chain = number;
    }
    unlock_chain(table, key);
}

/* A mate is worth more than its work, since the checker will ask for it again. */
static int worth(const table_entry *entry)
{
    return 63 - __builtin_clzll((entry->work + UINT64_C(1)) << (entry->kind == ENTRY_MATE ? 4 : 0));
}

/* Among entries of equal worth the oldest go first. */
static void drop_half(mate_table *table, uint32_t used)
{
    uint32_t counts[64] = {0};
    uint32_t live = 0;
    for (uint32_t number = 1; number < used; number++) {
        const table_entry *entry = entry_at(table, number);
        counts[worth(entry)] += entry->kind != ENTRY_DROPPED;
        live += entry->kind != ENTRY_DROPPED;
    }
    uint32_t excess = live > used / 2 ? live - used / 2 : 0;
    int least = 0;
    for (; counts[least] < excess; least++) {
        excess -= counts[least];
    }
    for (uint32_t number = 1; number < used; number++) {
        table_entry *entry = entry_at(table, number);
        bool on_edge = entry->kind != ENTRY_DROPPED && worth(entry) == least && excess > 0;
        excess -= on_edge;
        entry->kind = on_edge || worth(entry) < least ? ENTRY_DROPPED : entry->kind;
        /* An open node that is not met again fades. */
        entry->work = (entry->kind == ENTRY_OPEN ? entry->work / 2U : entry->work) & MOST_WORK;
    }
}

void mate_table_tidy(mate_table *table)
{
    uint32_t used = table->used < table->capacity ? table->used : table->capacity;
    if (table->room == table->chain_count / 2 && table->chain_count < table->most_chains) {
        table->chain_count *= table->chain_count <= table->most_chains / 4 ? 4 : 2;
        if (table->chain_count == FIRST_CHAINS << 6) {
            system_prefer_huge_pages(table->memory, 0, table->size);
        }
    } else {
        drop_half(table, used);
    }
    memset(table->chains, 0, table->chain_count * sizeof *table->chains);
    uint32_t kept = 1;
    for (uint32_t number = 1; number < used; number++) {
        table_entry *entry = entry_at(table, number);
        if (entry->kind != ENTRY_DROPPED) {
            uint32_t *chain = &table->chains[entry->hash & (table->chain_count - 1)];
            entry->next = *chain;
            if (kept != number) {
                memcpy(entry_at(table, kept), entry, table->entry_size);
            }
            *chain = kept++;
        }
    }
    table->used = kept;
    set_room(table);
}
