/* Colour, and text that stays text whatever bytes it holds. */
#include "cli.h"

#include <locale.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

void set_style(enum style style)
{
    static const char *const codes[] = {"0", "1", "2", "1;32", "1;33", "1;31"};
    static int is_terminal = -1;
    const char *unwanted = getenv("NO_COLOR");
    is_terminal = is_terminal < 0 ? isatty(STDOUT_FILENO) : is_terminal;
    if (!(unwanted && *unwanted) && is_terminal)
        printf("\033[%sm", codes[style]);
}

int terminal_width(void)
{
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col >= 40 ? size.ws_col : 100;
}

/* The columns of the character at `text`, or -1 if it must be escaped; and its length. */
static int measure(const char *text, size_t size, size_t *length)
{
    *length = 1;
    if ((unsigned char)*text < 0x80)
        return *text >= ' ' && *text != 0x7F ? 1 : -1;
    if (MB_CUR_MAX == 1) /* Loading a locale is slow, so only other scripts pay for it. */
        (void)setlocale(LC_CTYPE, "C.UTF-8");
    wchar_t character;
    size_t used = mbrtowc(&character, text, size, &(mbstate_t){0});
    if (used > size)
        return -1;
    bool reorders = (character >= 0x202A && character <= 0x202E) ||
                    (character >= 0x2066 && character <= 0x2069);
    int columns = reorders ? -1 : wcwidth(character);
    *length = columns < 0 ? 1 : used;
    return columns;
}

int print_text(FILE *stream, const char *text, size_t size, int width)
{
    int used = 0;
    for (size_t at = 0, length; at < size; at += length) {
        int columns = measure(text + at, size - at, &length);
        int needed = columns < 0 ? 4 : columns;
        if (width && used + needed + (at + length < size) > width) {
            if (stream)
                (void)fputs("…", stream);
            return used + 1;
        }
        if (stream && columns < 0)
            (void)fprintf(stream, "\\x%02x", (unsigned char)text[at]);
        else if (stream)
            (void)fwrite(text + at, 1, length, stream);
        used += needed;
    }
    return used;
}
