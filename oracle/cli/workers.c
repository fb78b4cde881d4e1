/* Spreads many files over the processors. Each worker is a process, since the engine has one heap
 * at a fixed address. What they print is passed on in the order of the files. */
#include "cli.h"

#include <sched.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STREAMS = 2, MOST_WORKERS = 16 };

struct slot {
    _Atomic bool done;
    enum status status;
    off_t offsets[STREAMS];
    size_t sizes[STREAMS];
};

struct board {
    _Atomic int taken;
    _Atomic off_t used; /* Of the file that holds all text. */
    struct slot slots[];
};

static _Noreturn void work(const struct batch *batch, struct board *board, int texts, int news)
{
    for (int index; (index = board->taken++) < batch->count;) {
        struct slot *slot = &board->slots[index];
        char *text[STREAMS];
        FILE *streams[STREAMS] = {open_memstream(&text[0], &slot->sizes[0]),
                                  open_memstream(&text[1], &slot->sizes[1])};
        if (!(stdout = streams[0]) || !(stderr = streams[1]))
            _exit(BAD_INPUT);
        slot->status = batch->answer(batch->self, index);
        for (int i = 0; i < STREAMS; i++) {
            bool closed = fclose(streams[i]) == 0;
            slot->offsets[i] = (board->used += (off_t)slot->sizes[i]) - (off_t)slot->sizes[i];
            if (!closed || pwrite(texts, text[i], slot->sizes[i], slot->offsets[i]) < 0)
                _exit(BAD_INPUT);
            free(text[i]);
        }
        slot->done = true;
        if (write(news, "", 1) != 1)
            break;
    }
    _exit(FINE);
}

static void pass_on(int texts, off_t offset, size_t size, FILE *stream)
{
    char text[BUFSIZ];
    for (ssize_t got; size > 0; size -= (size_t)got, offset += got) {
        if ((got = pread(texts, text, size < sizeof text ? size : sizeof text, offset)) <= 0)
            return;
        (void)fwrite(text, 1, (size_t)got, stream);
    }
}

static enum status collect(const struct batch *batch, struct board *board, int texts, int news)
{
    enum status all = FINE;
    for (int index = 0; index < batch->count; index++) {
        const struct slot *slot = &board->slots[index];
        for (char ignored[BUFSIZ]; !slot->done && read(news, ignored, sizeof ignored) > 0;)
            continue;
        if (!slot->done) {
            all = complain("%s: the search ended abnormally", batch->names[index]);
            continue;
        }
        if (slot->sizes[1])
            (void)fflush(stdout);
        pass_on(texts, slot->offsets[1], slot->sizes[1], stderr);
        pass_on(texts, slot->offsets[0], slot->sizes[0], stdout);
        all = worse(all, slot->status);
    }
    return all;
}

static enum status run_in_turn(const struct batch *batch)
{
    enum status all = FINE;
    for (int index = 0; index < batch->count; index++)
        all = worse(all, batch->answer(batch->self, index));
    return all;
}

enum status run_batch(const struct batch *batch)
{
    cpu_set_t usable;
    int count =
        batch->count > 1 && !sched_getaffinity(0, sizeof usable, &usable) ? CPU_COUNT(&usable) : 1;
    if (count < 2)
        return run_in_turn(batch);
    size_t size = sizeof(struct board) + (size_t)batch->count * sizeof(struct slot);
    struct board *board =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int texts = memfd_create("answers", MFD_CLOEXEC), news[2];
    if (board == MAP_FAILED || texts < 0 || pipe(news) != 0)
        return complain("cannot start the workers");
    for (int i = 0; i < count && i < batch->count && i < MOST_WORKERS; i++)
        if (fork() == 0) {
            close(news[0]);
            work(batch, board, texts, news[1]);
        }
    close(news[1]);
    enum status all = collect(batch, board, texts, news[0]);
    while (wait(NULL) > 0)
        continue;
    return all;
}
