#include "loop/arena.h"
#include "puppet.h"

#include <stdlib.h>
#include <string.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#endif

TEST(a_snapshot_brings_back_blocks_and_free_lists)
{
    struct lo_arena *arena = lo_arena_new(1 << 20);
    char *kept = memcpy(lo_arena_alloc(arena, 6), "first", 6);
    void *freed = lo_arena_alloc(arena, 300);
    lo_arena_free(arena, freed);
    void *snapshot = malloc(lo_arena_used(arena));
    lo_arena_save(arena, snapshot);
    lo_arena_free(arena, kept);
    memset(lo_arena_alloc(arena, 300), 1, 300);
    lo_arena_restore(arena, snapshot);
    ck_assert_str_eq(kept, "first");
#ifdef __SANITIZE_ADDRESS__
    ck_assert(__asan_address_is_poisoned(kept + 6));
    ck_assert(__asan_address_is_poisoned(kept - 1));
    ck_assert(__asan_address_is_poisoned(freed));
#endif
    ck_assert_ptr_eq(lo_arena_alloc(arena, 300), freed);
    free(snapshot);
    lo_arena_delete(arena);
}

TEST(blocks_of_every_size_are_apart_until_the_arena_is_full)
{
    struct lo_arena *arena = lo_arena_new(1 << 20);
    char *end = NULL, *block;
    size_t total = 0;
    for (size_t size = 1; (block = lo_arena_alloc(arena, size)); size += 1 + size / 16) {
        ck_assert(block >= end);
        end = (char *)memset(block, 0xFF, size) + size;
        total += size;
    }
    ck_assert_uint_gt(total, 3 << 18);
    ck_assert_ptr_null(lo_arena_alloc(arena, SIZE_MAX));
    lo_arena_delete(arena);
}

TEST(a_large_last_block_grows_where_it_is)
{
    struct lo_arena *arena = lo_arena_new(16 << 20);
    char *block = memcpy(lo_arena_alloc(arena, 4 << 20), "kept", 5);
    ck_assert_ptr_eq(lo_arena_resize(arena, block, 12 << 20), block);
    block[(12 << 20) - 1] = 1;
    ck_assert_str_eq(block, "kept");
    ck_assert((char *)lo_arena_alloc(arena, 8) >= block + (12 << 20));
    ck_assert_ptr_null(lo_arena_resize(arena, block, 15 << 20));
    lo_arena_delete(arena);
}
