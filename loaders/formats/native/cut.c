#include "cut.h"

#include <stdlib.h>
#include <string.h>

/* Rows that stay in the processor's cache while every column is cut from them. A multiple of 8. */
#define BLOCK_ROWS 128
/* After these rows, a column of nearly all distinct values is taken as varied. A multiple of BLOCK_ROWS. */
#define SAMPLE_ROWS 2048
#define FIRST_SLOTS 32
#define KEY_BYTES 16
#define MIX 0x9E3779B97F4A7C15u
#define NO_MEMORY UINT32_MAX

#if defined(__GNUC__)
#define PREFETCH(address) __builtin_prefetch(address, 0, 2)
#else
#define PREFETCH(address) ((void)0)
#endif

/* A code is a value's index plus one, or 0 for blank. */
struct slot {
    uint32_t hash, code;
};

/* A narrow cell seen lately, padding included. All zeros is a true entry: a cell of NULs is blank. */
struct recent {
    uint64_t key[2];
    uint32_t code;
};

static uint32_t hash_of(const uint8_t *value, size_t size, uint64_t seed) {
    uint64_t hash = seed ^ size, word;
    for (; size >= 8; value += 8, size -= 8) {
        memcpy(&word, value, 8);
        hash = (hash ^ word) * MIX;
        hash ^= hash >> 29;
    }
    for (word = 0; size; size--) word = word << 8 | value[size - 1];
    hash = (hash ^ word) * MIX;
    return (uint32_t)((hash ^ hash >> 29) * MIX >> 32);
}

/* Keeps the table at most half full, with an offset for each value that it may hold. */
static int grow_slots(struct column *column) {
    const size_t count = column->slot_count ? 4 * column->slot_count : FIRST_SLOTS;
    int32_t *offsets = realloc(column->offsets, (count / 2 + 1) * sizeof *offsets);
    if (!offsets) return -1;
    column->offsets = offsets;
    offsets[0] = 0;
    struct slot *slots = calloc(count, sizeof *slots);
    if (!slots) return -1;
    for (size_t old = 0; old < column->slot_count; old++) {
        if (!column->slots[old].code) continue;
        size_t at = column->slots[old].hash & (count - 1);
        while (slots[at].code) at = (at + 1) & (count - 1);
        slots[at] = column->slots[old];
    }
    free(column->slots);
    column->slots = slots;
    column->slot_count = count;
    return 0;
}

static int append(struct column *column, const uint8_t *value, size_t size) {
    const size_t used = (size_t)column->offsets[column->count];
    if (used + size > column->data_capacity) {
        uint8_t *data = realloc(column->data, 2 * (used + size));
        if (!data) return -1;
        column->data = data;
        column->data_capacity = 2 * (used + size);
    }
    memcpy(column->data + used, value, size);
    column->offsets[++column->count] = (int32_t)(used + size);
    return 0;
}

static inline int is_padding(uint8_t byte) { return byte == ' ' || byte == 0; }

static uint32_t code_of(struct column *column, const uint8_t *value, uint64_t seed) {
    size_t size = column->width;
    while (size >= 8 && !memcmp(value + size - 8, "        ", 8)) size -= 8;
    while (size && is_padding(value[size - 1])) size--;
    if (!size) return 0;
    while (size > 1 && is_padding(*value)) value++, size--;
    if (column->varied) return append(column, value, size) ? NO_MEMORY : column->count;

    if (column->count == column->slot_count / 2 && grow_slots(column)) return NO_MEMORY;
    const uint32_t hash = hash_of(value, size, seed);
    const size_t mask = column->slot_count - 1;
    size_t at = hash & mask;
    for (; column->slots[at].code; at = (at + 1) & mask) {
        if (column->slots[at].hash != hash) continue;
        const int32_t *bounds = column->offsets + column->slots[at].code - 1;
        if ((size_t)(bounds[1] - bounds[0]) == size && !memcmp(column->data + bounds[0], value, size))
            return column->slots[at].code;
    }
    if (append(column, value, size)) return NO_MEMORY;
    column->slots[at] = (struct slot){hash, column->count};
    return column->count;
}

/* Reads KEY_BYTES at each cell, whatever its width. */
static int code_narrow(struct column *column, const uint8_t *cell, size_t rows, size_t stride,
                       unsigned recent_bits, uint64_t seed, uint32_t *codes) {
    struct recent *const table = column->recent;
    uint64_t mask[2] = {0, 0}, key[2];
    memset(mask, 0xFF, column->width);
    for (size_t row = 0; row < rows; row++) {
        memcpy(key, cell + row * stride, KEY_BYTES);
        const uint64_t low = key[0] & mask[0], high = key[1] & mask[1];
        struct recent *recent = table + ((low + (high ^ high >> 29) * 31) * MIX >> (64 - recent_bits));
        if ((recent->key[0] ^ low) | (recent->key[1] ^ high)) {
            *recent = (struct recent){{low, high}, code_of(column, cell + row * stride, seed)};
            if (recent->code == NO_MEMORY) return -1;
        }
        codes[row] = recent->code;
    }
    return 0;
}

static int code_wide(struct column *column, const uint8_t *cells, size_t rows, size_t stride, uint64_t seed,
                     uint32_t *codes) {
    for (size_t row = 0; row < rows; row++) {
        const uint8_t *cell = cells + row * stride;
        const int repeats = row && !memcmp(cell, cell - stride, column->width);
        codes[row] = repeats ? codes[row - 1] : code_of(column, cell, seed);
        if (codes[row] == NO_MEMORY) return -1;
    }
    return 0;
}

/* `codes` is zero from `rows` up to the next multiple of 8. */
static void store(struct column *column, size_t first, size_t rows, const uint32_t *codes) {
    int32_t *const indices = column->indices + first;
    uint8_t *const filled = column->filled + first / 8;
    uint8_t flags[BLOCK_ROWS];
    for (size_t row = 0; row < BLOCK_ROWS; row++) flags[row] = codes[row] != 0;
    for (size_t row = 0; row < rows; row++) indices[row] = (int32_t)(codes[row] - flags[row]);
    for (size_t row = 0; row < rows; row += 8) {
        const uint8_t *f = flags + row;
        filled[row / 8] =
            (uint8_t)(f[0] | f[1] << 1 | f[2] << 2 | f[3] << 3 | f[4] << 4 | f[5] << 5 | f[6] << 6 | f[7] << 7);
    }
}

static int stop_looking_for_repeats(struct column *column, size_t rows) {
    int32_t *offsets = realloc(column->offsets, (rows + 1) * sizeof *offsets);
    if (!offsets) return -1;
    column->offsets = offsets;
    column->varied = 1;
    return 0;
}

int cut(const uint8_t *records, size_t rows, size_t record_size, struct column *columns, size_t column_count,
        uint64_t seed) {
    const unsigned recent_bits = rows < 4096 ? 4 : 10;
    for (struct column *column = columns; column < columns + column_count; column++) {
        column->recent = calloc((size_t)1 << recent_bits, sizeof *column->recent);
        if (!column->recent || grow_slots(column)) return -1;
    }
    for (size_t first = 0; first < rows; first += BLOCK_ROWS) {
        const size_t count = rows - first < BLOCK_ROWS ? rows - first : BLOCK_ROWS;
        uint32_t codes[BLOCK_ROWS] = {0};
        for (struct column *column = columns; column < columns + column_count; column++) {
            if (first == SAMPLE_ROWS && column->count > SAMPLE_ROWS / 4 * 3 && stop_looking_for_repeats(column, rows))
                return -1;
            /* Each column fetches its share of the next block, in order, which strided reads would not. */
            const size_t ahead = (first + BLOCK_ROWS) * record_size + column->start * BLOCK_ROWS;
            for (size_t at = ahead; at < ahead + column->width * BLOCK_ROWS && at < rows * record_size; at += 64)
                PREFETCH(records + at);

            const uint8_t *cell = records + first * record_size + column->start;
            const size_t last_cell = (first + count - 1) * record_size + column->start;
            const int narrow = column->width <= KEY_BYTES && last_cell + KEY_BYTES <= rows * record_size;
            if (narrow ? code_narrow(column, cell, count, record_size, recent_bits, seed, codes)
                       : code_wide(column, cell, count, record_size, seed, codes))
                return -1;
            store(column, first, count, codes);
        }
    }
    return 0;
}

void column_free(struct column *column) {
    free(column->offsets);
    free(column->data);
    free(column->slots);
    free(column->recent);
}
