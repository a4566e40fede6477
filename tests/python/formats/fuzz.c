/* Seeded fuzzing of explode.c and cut.c: fuzz SEED ROUNDS STREAM...
   Every buffer is allocated at its exact size, so that AddressSanitizer sees one byte too many.
   Prints how many streams ended in each status. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cut.h"
#include "explode.h"

#define MAX_STREAM 4096
#define MAX_COLUMNS 6

static uint64_t state;

static size_t below(size_t limit) {
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (size_t)(state >> 33) % limit;
}

static void *resized(const void *old, size_t keep, size_t size) {
    void *copy = malloc(size);
    if (keep) memcpy(copy, old, keep);
    return copy;
}

/* Decoding with input and room given bit by bit must equal decoding in one call. */
static enum explode_status fuzz_explode(const uint8_t *seed, size_t size) {
    size = (below(4) ? size : 2 + below(size - 1)) - 2;
    uint8_t *in = resized(seed + 2, size, size);
    for (size_t flips = size ? below(4) : 0; flips; flips--) in[below(size)] ^= (uint8_t)(1 << below(8));
    const size_t room = size * 189 + EXPLODE_ROOM;
    struct explode whole = {seed[0], below(20) ? seed[1] : (int)below(9), in, size, 0, malloc(room), room, 0};
    struct explode pieces = {whole.coded_literals, whole.window_bits, malloc(0), 0, 0, malloc(0), 0, 0};
    const enum explode_status expected = explode(&whole);

    enum explode_status status;
    while ((status = explode(&pieces)) == EXPLODE_NEEDS_ROOM ||
           (status == EXPLODE_NEEDS_INPUT && pieces.in_size < size)) {
        if (status == EXPLODE_NEEDS_ROOM) {
            uint8_t *old = pieces.out;
            pieces.out_size += 1 + below(below(2) ? 8 : 900);
            pieces.out = resized(old, pieces.out_at, pieces.out_size);
            free(old);
        } else {
            pieces.in_size += 1 + below(size - pieces.in_size);
            free((void *)pieces.in);
            pieces.in = resized(in, pieces.in_size, pieces.in_size);
        }
    }
    assert(status == expected && pieces.out_at == whole.out_at && !memcmp(pieces.out, whole.out, whole.out_at));
    free(in), free(whole.out), free((void *)pieces.in), free(pieces.out);
    return status;
}

static void check_cell(const struct column *column, size_t row, const uint8_t *cell) {
    size_t size = column->width;
    while (size && (cell[size - 1] == ' ' || !cell[size - 1])) size--;
    while (size && (*cell == ' ' || !*cell)) cell++, size--;
    assert((column->filled[row / 8] >> row % 8 & 1) == (size > 0));
    if (!size) return;
    assert((uint32_t)column->indices[row] < column->count);
    const int32_t *bounds = column->offsets + column->indices[row];
    assert((size_t)(bounds[1] - bounds[0]) == size && !memcmp(column->data + bounds[0], cell, size));
}

static void fuzz_cut(void) {
    const size_t rows = below(below(20) ? 300 : 6000), count = 1 + below(MAX_COLUMNS), variety = 1 + below(7);
    struct column columns[MAX_COLUMNS] = {0};
    size_t record_size = 1;
    for (size_t i = 0; i < count; i++) {
        columns[i].start = record_size;
        record_size += columns[i].width = below(below(2) ? 4 : 30);
        columns[i].indices = malloc(rows * sizeof(int32_t));
        columns[i].filled = malloc((rows + 7) / 8);
    }
    uint8_t *records = malloc(rows * record_size);
    for (size_t i = 0; i < rows * record_size; i++) records[i] = (uint8_t)" \0a\xff" "012"[below(variety)];
    const int failed = cut(records, rows, record_size, columns, count, state);
    assert(!failed);
    for (struct column *column = columns; column < columns + count; column++) {
        for (size_t row = 0; row < rows; row++) check_cell(column, row, records + row * record_size + column->start);
        free(column->indices), free(column->filled), column_free(column);
    }
    free(records);
}

int main(int argc, char **argv) {
    long statuses[4] = {0};
    uint8_t seed[MAX_STREAM];
    state = strtoull(argv[1], NULL, 10);
    explode_init();
    for (long round = atol(argv[2]); round > 0; round--) {
        FILE *file = fopen(argv[3 + below((size_t)argc - 3)], "rb");
        const size_t size = fread(seed, 1, sizeof seed, file);
        fclose(file);
        statuses[fuzz_explode(seed, size)]++;
        fuzz_cut();
    }
    printf("%ld %ld %ld %ld\n", statuses[0], statuses[1], statuses[2], statuses[3]);
    return 0;
}
