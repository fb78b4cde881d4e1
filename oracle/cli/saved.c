/* An output as editors and shells save it: in UTF-16, with a byte order mark, or with CRLF. */
#include "cli.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

static bool starts_with(const struct goal *goal, const char *mark)
{
    return goal->size >= strlen(mark) && memcmp(goal->text, mark, strlen(mark)) == 0;
}

/* The size of the UTF-8. What does not convert is left out, and the output is then a wrong one. */
static size_t from_utf16(const struct goal *goal, char *text)
{
    char *from = (char *)goal->text, *to = text;
    size_t left = goal->size, room = 2 * goal->size;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return 0;
    (void)iconv(converter, &from, &left, &to, &room);
    iconv_close(converter);
    return (size_t)(to - text);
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
