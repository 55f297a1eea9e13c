/* A sum of terms or a Horner form, in plain text or LaTeX. */
#ifndef INPUT_CHAIN_EXPRESSION_H
#define INPUT_CHAIN_EXPRESSION_H

#include "input/chain_draft.h"
#include "support/scanner.h"

/* Multiplies the expression at the cursor out into terms, and stops at the first token that cannot
 * continue it. */
ChainDraft chain_expression_read(Scanner *in, int scalar_count);

#endif
