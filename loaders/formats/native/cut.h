/* Cuts fixed-width records into dictionary-encoded columns, laid out as Arrow wants them. */
#ifndef SUSLAKE_CUT_H
#define SUSLAKE_CUT_H

#include <stddef.h>
#include <stdint.h>

struct column {
    /* Set by the caller, with everything else zero. */
    size_t start, width;
    int32_t *indices; /* one per row */
    uint8_t *filled;  /* one bit per row: 0 where the cell is blank */

    /* The values without their padding: value i is data[offsets[i]] up to data[offsets[i + 1]]. */
    uint32_t count;
    int32_t *offsets;
    uint8_t *data;
    int varied; /* 0: the values are distinct. 1: they seldom repeat, so repeats were not looked for. */

    /* Working memory. */
    size_t data_capacity, slot_count;
    struct slot *slots;
    struct recent *recent;
};

/* Returns 0, or -1 without memory. Every cell must lie within its record, and the records within 2 GiB.
   `seed` varies the hashing, never the result. Call column_free() on each column either way. */
int cut(const uint8_t *records, size_t rows, size_t record_size, struct column *columns, size_t column_count,
        uint64_t seed);

void column_free(struct column *column);

#endif
