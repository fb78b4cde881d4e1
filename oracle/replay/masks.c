#include "masks.h"

#include <ctype.h>
#include <string.h>

static const char mask[] = {'\xEF', '\xBF', '\xBC'};

/* The length of the number or the mask at `at`, or 0. */
static size_t number_at(const struct lo_op *write, size_t at)
{
    const unsigned char *text = (const unsigned char *)write->data;
    if (write->size - at >= sizeof mask && memcmp(text + at, mask, sizeof mask) == 0)
        return sizeof mask;
    size_t end = at;
    while (end < write->size &&
           (isdigit(text[end]) ||
            (end > at && text[end] == '.' && end + 1 < write->size && isdigit(text[end + 1]))))
        end++;
    return end - at;
}

static uint64_t shape_of(const struct lo_op *write)
{
    uint64_t hash = write->id;
    for (size_t at = 0; at < write->size;) {
        size_t length = number_at(write, at);
        hash = (hash ^ (length ? 256U : (unsigned char)write->data[at])) * 0x100000001B3U + 1;
        at += length ? length : 1;
    }
    return hash;
}

static size_t find(const struct masks *masks, uint64_t shape)
{
    size_t index = 0;
    while (index < masks->count && masks->of[index].shape != shape)
        index++;
    return index;
}

/* Numbers from the 64th on share a bit. */
static uint64_t next_bit(uint64_t bit)
{
    return bit << 1 ? bit << 1 : bit;
}

bool masks_learn(struct masks *masks, const struct lo_op *a, const struct lo_op *b)
{
    uint64_t shape = shape_of(a), bit = 1;
    size_t index = find(masks, shape);
    if (shape != shape_of(b) || index == MASK_SHAPES || a->size > MASKED_BYTES)
        return false;
    if (index == masks->count) {
        masks->of[index].shape = shape;
        masks->of[masks->count++].hidden = 0;
    }
    for (size_t in_a = 0, in_b = 0; in_a < a->size && in_b < b->size;) {
        size_t of_a = number_at(a, in_a), of_b = number_at(b, in_b);
        if ((of_a != of_b || memcmp(a->data + in_a, b->data + in_b, of_a) != 0) &&
            !(masks->of[index].hidden & bit)) {
            masks->of[index].hidden |= bit;
            masks->learnt++;
        }
        bit = of_a ? next_bit(bit) : bit;
        in_a += of_a ? of_a : 1;
        in_b += of_b ? of_b : 1;
    }
    return true;
}

void masks_apply(struct masks *masks, struct lo_op *write)
{
    size_t index = masks->count ? find(masks, shape_of(write)) : 0, size = 0;
    if (index == masks->count || write->size > MASKED_BYTES)
        return;
    uint64_t bit = 1;
    for (size_t at = 0; at < write->size;) {
        size_t length = number_at(write, at), taken = length ? length : 1;
        bool hide = length && (masks->of[index].hidden & bit);
        memcpy(masks->text + size, hide ? mask : write->data + at, hide ? sizeof mask : taken);
        size += hide ? sizeof mask : taken;
        bit = length ? next_bit(bit) : bit;
        at += taken;
    }
    write->data = masks->text;
    write->size = (uint32_t)size;
}
