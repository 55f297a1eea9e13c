/* A chain written as mathematics: the one notation of every host. */
#ifndef REPORT_NOTATION_H
#define REPORT_NOTATION_H

#include "ir/chain.h"

/* NOTATION_TEXT is the syntax in which users type a chain. */
typedef enum { NOTATION_TEXT, NOTATION_LATEX } NotationFormat;

typedef struct {
    Context *context;
    NotationFormat format;
    const ChainClass *class;
    const Chain *chain;
} Notation;

/* A part of an expression that belongs to one term. A line may break between pieces. */
typedef struct {
    int term_index;
    const char *text;
} NotationPiece;

typedef struct {
    NotationPiece *pieces;
    int piece_count;
    const char *text; /* the pieces joined; zero if there are none */
    bool is_point;    /* it is written in P and Q; otherwise it equals the scalars */
} NotationExpression;

/* Returns the sum of the terms, one piece for each. */
NotationExpression notation_write_sum(const Notation *notation);
/* Returns whether each term divides the one before it, as notation_write_horner requires. */
bool notation_has_horner_form(const Notation *notation);
/* Returns the terms nested in the order of evaluation. A term has one piece for its addend, and one
 * for the multiplication after it. */
NotationExpression notation_write_horner(const Notation *notation);

/* Returns the left side and the relation of an equation for `expression`, such as "[87]P={}".
 * `scalars` has a numeral or a name for each scalar. */
const char *notation_write_left_side(const Notation *notation, const NotationExpression *expression,
                                     const char *const *scalars);
/* Returns the element that a tau-adic digit stands for, such as "\alpha_{3}=-1+\tau". */
const char *notation_write_definition(const Notation *notation, int digit_index);

#endif
