/* An output as editors and shells save it: in UTF-16, with a byte order mark, or with CRLF. */
#include "cli.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <uchar.h>
#include <wchar.h>

static bool starts_with(const struct goal *goal, const char *mark)
{
    return goal->size >= strlen(mark) && memcmp(goal->text, mark, strlen(mark)) == 0;
}

/* The size of the UTF-8. SIZE_MAX unless all of it converts. */
static size_t from_utf16(const struct goal *goal, char *text)
{
    const unsigned char *bytes = (const unsigned char *)goal->text;
    size_t size = 0, high = bytes[0] == 0xFF;
    mbstate_t state = {0};
    (void)setlocale(LC_CTYPE, "C.UTF-8");
    for (size_t at = 2; at + 1 < goal->size; at += 2) {
        size_t added =
            c16rtomb(text + size, (char16_t)(bytes[at + high] << 8 | bytes[at + !high]), &state);
        if (added == (size_t)-1)
            return SIZE_MAX;
        size += added;
    }
    return goal->size % 2 == 0 && mbsinit(&state) ? size : SIZE_MAX;
}

char *undo_saving(struct goal *goal, json_t *ways)
{
    bool wide = starts_with(goal, "\xFF\xFE") || starts_with(goal, "\xFE\xFF");
    size_t mark = starts_with(goal, "\xEF\xBB\xBF") ? 3 : 0, size = goal->size - mark, kept = 0;
    char *text = malloc(2 * goal->size + 1);
    if (!text)
        return NULL;
    if (wide)
        size = from_utf16(goal, text);
    else
        memcpy(text, goal->text + mark, size);
    if (size == SIZE_MAX) {
        free(text);
        return NULL;
    }
    for (size_t at = 0; at < size; at++)
        if (text[at] != '\r' || at + 1 == size || text[at + 1] != '\n')
            text[kept++] = text[at];
    if (wide || mark)
        json_array_append_new(ways, json_string(wide ? "UTF-16" : "a byte order mark"));
    if (kept < size)
        json_array_append_new(ways, json_string("CRLF line ends"));
    if (!json_array_size(ways)) {
        free(text);
        return NULL;
    }
    goal->text = text;
    goal->size = kept;
    return text;
}
