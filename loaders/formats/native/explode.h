/* A decoder of PKWare DCL "implode" streams that can stop after any token and carry on later. */
#ifndef SUSLAKE_EXPLODE_H
#define SUSLAKE_EXPLODE_H

#include <stddef.h>
#include <stdint.h>

/* A token is decoded only with this much room left: the longest match, and the overshoot of its copy. */
#define EXPLODE_ROOM (518 + 16)

enum explode_status { EXPLODE_END, EXPLODE_NEEDS_INPUT, EXPLODE_NEEDS_ROOM, EXPLODE_BROKEN };

struct explode {
    int coded_literals, window_bits; /* the stream's first two bytes */
    const uint8_t *in;
    size_t in_size, in_bit; /* in_bit: the next bit to read */
    uint8_t *out;
    size_t out_size, out_at; /* what lies before out_at is the history that matches copy from */
};

/* Call once, before the first explode(). */
void explode_init(void);

/* Decodes whole tokens, advancing in_bit and out_at. Bytes past out_at may be overwritten. */
enum explode_status explode(struct explode *stream);

#endif
