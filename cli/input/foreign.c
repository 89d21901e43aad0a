#include "cli/input/foreign.h"

#include <fnmatch.h>
#include <string.h>

exit_status foreign_refuse_binary(cli_input *input)
{
    static const char *const kinds[][2] = {
        {"PK\3\4", "a spreadsheet or a zip archive: save it as CSV, or unpack it"},
        {"\xd0\xcf\x11\xe0", "a spreadsheet or a document: save it as CSV or text"},
        {"\x1f\x8b", "in the gzip format: unpack it with gzip -d"},
        {"\x1f\x9d", "compressed: unpack it with gzip -d"},
        {"\x28\xb5\x2f\xfd", "in the zstd format: unpack it with zstd -d"},
        {"\xfd\x37zXZ", "in the xz format: unpack it with xz -d"},
        {"BZh91AY", "in the bzip2 format: unpack it with bzip2 -d"},
        {"\x93NUMPY", "a NumPy array: save it as text, with numpy.savetxt"},
        {"PAR1", "a Parquet file: save it as CSV"},
        {"\x89HDF", "an HDF5 file: save it as CSV"},
        {"\x80\4\x95", "a Python pickle: save it as CSV"},
        {"\x80\5\x95", "a Python pickle: save it as CSV"},
        {"SQLite format", "an SQLite database: export it as CSV"},
        {"{\\rtf", "rich text: save it as plain text"},
        {"%PDF-", "a PDF document: save it as plain text"},
        {"\x89PNG", "a PNG image: type the position as text"},
        {"\xff\xd8\xff", "a JPEG image: type the position as text"},
    };
    size_t size;
    const unsigned char *bytes = input_peek(input, &size);
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++) {
        if (size >= strlen(kinds[i][0]) && memcmp(bytes, kinds[i][0], strlen(kinds[i][0])) == 0) {
            return report(STATUS_FAILED, "%s is %s", input_name(input), kinds[i][1]);
        }
    }
    return STATUS_DONE;
}

const char *foreign_text(const char *line)
{
    static const char *const kinds[][2] = {
        {"\\[[A-Z]* \"*\"]*", "a PGN record, which is not read for this game"},
        {"(;GM\\[Othello]*", "a GGF record, which is read only for Othello"},
        {"(;*", "an SGF record, which is read only for Go"},
        {"#KIF *", "a KIF record, which is read only for shogi"},
        {"*手の持駒*", "a KIF record, which is read only for shogi"},
        {"手合割*", "a KIF record, which is read only for shogi"},
        {"V2.[12]", "a CSA record, which is read only for shogi"},
        {"P1[ +-][ *A-Z]??*", "a CSA record, which is read only for shogi"},
        {"#Life 1.0*", "a Life pattern: run it with 'bitsolve life'"},
        {"x*=*,*y*=*", "a Life pattern: run it with 'bitsolve life'"},
        {"\\[{*", "a JSON array: put one object on each line, with jq -c '.[]'"},
        {"\\[", "a JSON array: put one object on each line, with jq -c '.[]'"},
        {"{", "JSON over several lines: put one object on each line, with jq -c ."},
        {"{\"*\":{\"0\":*", "JSON by columns: save it with orient='records', lines=True"},
        {"{\"columns\":\\[*", "JSON by columns: save it with orient='records', lines=True"},
        {"0  *[3-9A-Za-z]*", "a table as pandas prints it: save it with to_csv"},
        {"<[?!a-z]*>*", "XML or HTML: save it as CSV or plain text"},
    };
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++) {
        if (fnmatch(kinds[i][0], line, 0) == 0) {
            return kinds[i][1];
        }
    }
    return NULL;
}
