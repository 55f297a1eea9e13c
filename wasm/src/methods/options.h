/* The options of a method: their declarations and their values. */
#ifndef METHODS_OPTIONS_H
#define METHODS_OPTIONS_H

#include "support/context.h"

constexpr int MAX_OPTIONS = 8;

typedef enum {
    OPTION_INTEGER,
    OPTION_INTEGERS,
    OPTION_NUMBER,
    OPTION_BOOLEAN,
    OPTION_CHOICE
} OptionType;

typedef struct {
    bool given; /* false selects the option's default */
    bool set;   /* false for null */
    int count;  /* of `list` */
    union {
        int64_t integer; /* also a boolean, and the index of a choice */
        double number;
        const int *list;
    };
} OptionValue;

/* Initializers of an OptionValue. */
#define INTEGER_VALUE(value) {true, true, .integer = (value)}
#define LIST_VALUE(...)                                                                            \
    {                                                                                              \
        true, true, COUNT_OF(((int[]){__VA_ARGS__})), .list = (const int[]) { __VA_ARGS__ }        \
    }

typedef struct {
    const char *name;
    OptionType type;
    double minimum, maximum;   /* of a number, or of each one in a list */
    OptionValue default_value; /* not `set` if the method computes one */
    const char *meaning;
    const char *choices; /* separated by spaces */
    bool null_is_value;  /* an explicit null differs from the default */
} Option;

/* Returns the choice at `index` of `option`, or nullptr past the last one. */
const char *option_get_choice(Context *context, const Option *option, int64_t index);

#endif
