#include "codegen/listing.h"

#include <stdlib.h>

#include "ir/multiples.h"
#include "support/arena.h"
#include "support/budget.h"
#include "support/error.h"

/* A call in single-assignment form. An Operand is a node and a sign; NO_VALUE is neutral. */
typedef struct {
    PointFunction function;
    int operands[2];
    Multiple multiple;
} Node;

typedef struct {
    Context *context;
    const ListingRules *rules;
    Node *nodes;
    int count, capacity;
    int table_end; /* the nodes before it build the table */
} Graph;

Base function_get_factor(PointFunction function) {
    static const Base factors[FUNCTION_COUNT] = {{1},  {1},      {1},          {2}, {3}, {5}, {7},
                                                 {11}, BASE_TAU, BASE_TAU_BAR, {1}, {1}, {1}, {2}};
    return factors[function];
}

static bool is_neutral(Operand point) { return point.value == NO_VALUE; }

static Operand append_node(Graph *graph, Node node, bool negated) {
    if (graph->count == graph->capacity)
        graph->nodes = arena_grow(graph->context, graph->nodes, &graph->capacity, sizeof(Node));
    graph->nodes[graph->count] = node;
    return (Operand){graph->count++, negated};
}

/* Returns a node with the value of `node` and the type of the temporaries. An input is converted
 * anew for each use, so that its copy occupies no temporary in between. */
static int convert_input(Graph *graph, int node) {
    if (node == NO_VALUE || node >= FIRST_TEMPORARY ||
        !graph->rules->available[FUNCTION_TO_PROJECTIVE])
        return node;
    Node conversion = {FUNCTION_TO_PROJECTIVE, {node, NO_VALUE}, graph->nodes[node].multiple};
    return append_node(graph, conversion, false).value;
}

/* Calls a function on nodes, and gives the result that sign. */
static Operand emit_call(Graph *graph, PointFunction function, int left, int right, bool negated) {
    left = convert_input(graph, left);
    if (function != FUNCTION_ADD_MIXED) right = convert_input(graph, right);
    Node node = {function, {left, right}};
    QuadraticRing ring = get_frobenius_ring(graph->rules->mu);
    const Multiple *first = &graph->nodes[left].multiple;
    if (function == FUNCTION_NEGATE)
        node.multiple = multiple_combine(graph->context, ring, (Base){-1}, first, 0, nullptr);
    else
        node.multiple =
            multiple_combine(graph->context, ring, function_get_factor(function), first,
                             function == FUNCTION_SUBTRACT ? -1 : function >= FUNCTION_ADD,
                             right == NO_VALUE ? nullptr : &graph->nodes[right].multiple);
    return append_node(graph, node, negated);
}

/* The same point, held by a node that needs this sign. */
static Operand convert_sign(Graph *graph, Operand point, bool negated) {
    if (point.negated == negated) return point;
    return emit_call(graph, FUNCTION_NEGATE, point.value, NO_VALUE, negated);
}

static int compare_up_to_sign(const Graph *graph, Operand a, Operand b) {
    int sign = multiple_compare_up_to_sign(&graph->nodes[a.value].multiple,
                                           &graph->nodes[b.value].multiple);
    return a.negated == b.negated ? sign : -sign;
}

static Operand emit_multiplication(Graph *graph, Operand point, Base base);

/* Where the signs differ and nothing subtracts, `a` is negated: the sum can then overwrite it, so
 * the negation needs no temporary of its own, and an affine `b` stays as it is. */
static Operand emit_addition(Graph *graph, Operand a, Operand b) {
    const ListingRules *rules = graph->rules;
    if (is_neutral(a) || is_neutral(b)) return is_neutral(a) ? b : a;
    int sign = compare_up_to_sign(graph, a, b);
    if (sign) return sign > 0 ? emit_multiplication(graph, a, (Base){2}) : NO_OPERAND;
    bool is_mixed = rules->available[FUNCTION_ADD_MIXED] && MIN(a.value, b.value) < FIRST_TEMPORARY;
    if (is_mixed && b.value >= FIRST_TEMPORARY) return emit_addition(graph, b, a);
    if (is_mixed || a.negated == b.negated || !rules->available[FUNCTION_SUBTRACT])
        return emit_call(graph, is_mixed ? FUNCTION_ADD_MIXED : FUNCTION_ADD,
                         convert_sign(graph, a, b.negated).value, b.value, b.negated);
    if (a.negated && !rules->overwrites_left)
        return emit_call(graph, FUNCTION_SUBTRACT, b.value, a.value, false);
    return emit_call(graph, FUNCTION_SUBTRACT, a.value, b.value, a.negated);
}

/* By doublings and additions, with the digits of the NAF, or without negation the bits. */
static Operand emit_small_multiple(Graph *graph, Operand point, int factor) {
    if (factor < 0) return operand_negate_if(emit_small_multiple(graph, point, -factor), true);
    if (factor <= 1) return factor ? point : NO_OPERAND;
    if (factor % 2 == 0)
        return emit_multiplication(graph, emit_small_multiple(graph, point, factor / 2), (Base){2});
    int digit = factor % 4 == 3 && factor > 3 && graph->rules->available[FUNCTION_NEGATE] ? -1 : 1;
    return emit_addition(graph, emit_small_multiple(graph, point, factor - digit),
                         operand_negate_if(point, digit < 0));
}

static Operand emit_multiplication(Graph *graph, Operand point, Base base) {
    if (is_neutral(point) || base_is_one(base)) return point;
    PointFunction function = FUNCTION_DOUBLE;
    while (!base_equals(function_get_factor(function), base)) function++;
    if (graph->rules->available[function])
        return emit_call(graph, function, point.value, NO_VALUE, point.negated);
    if (base_is_integer(base)) return emit_small_multiple(graph, point, base.integer);
    if (!graph->rules->available[FUNCTION_FROBENIUS])
        throw_invalid_argument(graph->context, "names",
                               "this chain is tau-adic, and the code has no `frobenius`");
    return emit_addition(graph, operand_negate_if(point, graph->rules->mu < 0),
                         operand_negate_if(emit_multiplication(graph, point, BASE_TAU), true));
}

/* A fused doubling-addition is often (a + b) + a, so it fails for a = +-b as well as for 2a = +-b.
 */
static Operand emit_double_add(Graph *graph, Operand a, Operand b) {
    Operand doubled = emit_multiplication(graph, a, (Base){2});
    if (is_neutral(a) || is_neutral(b) || compare_up_to_sign(graph, a, b) ||
        compare_up_to_sign(graph, doubled, b))
        return emit_addition(graph, doubled, b);
    return emit_call(graph, FUNCTION_DOUBLE_ADD, convert_sign(graph, a, b.negated).value, b.value,
                     b.negated);
}

/* A stored point that the price takes as given has to be built after all. */
static Operand build_given(Graph *graph, const ChainClass *class, const Step *step) {
    Operand sum = NO_OPERAND;
    for (int s = 0; s < class->scalar_count; s++) {
        Operand point = {s, step->digit[s] < 0};
        int digit = abs(step->digit[s]);
        if (digit && class->digits.element) {
            const int *element = class->digits.element[digits_find(class->digits, digit)];
            sum =
                emit_addition(graph, sum,
                              emit_small_multiple(
                                  graph, emit_multiplication(graph, point, BASE_TAU), element[1]));
            digit = element[0];
        }
        sum = emit_addition(graph, sum, emit_small_multiple(graph, point, digit));
    }
    return sum;
}

/* Returns the last step that reads each temporary of `program`, indexed from NO_VALUE. */
static const int *find_last_steps(Context *context, const Program *program) {
    int *last = ALLOCATE_ZEROED(context, int, 1 + FIRST_STEP_VALUE + program->length) + 1;
    for (int i = 0; i < program->length; i++)
        last[program->steps[i].left.value] = last[program->steps[i].right.value] = i;
    last[VALUE_P] = last[VALUE_Q] = program->length;
    return last;
}

static Operand translate_program(Graph *graph, const Program *program, const ChainClass *class) {
    Operand *values = ALLOCATE(graph->context, Operand, 1 + FIRST_STEP_VALUE + program->length) + 1;
    const int *last = find_last_steps(graph->context, program);
    values[NO_VALUE] = NO_OPERAND;
    for (int input = 0; input < FIRST_STEP_VALUE; input++)
        values[input] = append_node(graph, (Node){.multiple = multiple_of_input(input)}, false);
    for (int i = 0; i < program->length; i++) {
        const Step *step = &program->steps[i];
        OperationEffect effect = operation_get_effect(step->operation);
        Operand left = operand_negate_if(values[step->left.value], step->left.negated);
        Operand right = effect.adds
                            ? operand_negate_if(values[step->right.value], step->right.negated)
                            : NO_OPERAND;
        bool fuses =
            base_equals(effect.factor, (Base){2}) && graph->rules->available[FUNCTION_DOUBLE_ADD];
        Operand *value = &values[FIRST_STEP_VALUE + i];
        if (step->operation == OP_GIVEN)
            *value = build_given(graph, class, step);
        else if (fuses && effect.adds)
            *value = emit_double_add(graph, left, right);
        else if (base_is_one(effect.factor) && last[step->left.value] > i &&
                 last[step->right.value] == i)
            *value = emit_addition(graph, right, left); /* overwrites the operand that ends here */
        else
            *value = emit_addition(graph, emit_multiplication(graph, left, effect.factor), right);
        if (i < program->table_length) graph->table_end = graph->count;
    }
    Operand result = operand_negate_if(values[program->result.value], program->result.negated);
    if (is_neutral(result)) return append_node(graph, (Node){FUNCTION_IDENTITY}, false);
    return (Operand){convert_input(graph, convert_sign(graph, result, false).value)};
}

/* For each node the last one that reads it, or 0 if the result does not need it. */
static const int *find_last_reads(const Graph *graph, int result) {
    int *last = ALLOCATE_ZEROED(graph->context, int, graph->count);
    last[result] = graph->count;
    for (int i = result; i >= FIRST_TEMPORARY; i--)
        for (int j = 0; last[i] && j < function_get_arity(graph->nodes[i].function); j++) {
            int operand = graph->nodes[i].operands[j];
            last[operand] = MAX(last[operand], i);
        }
    return last;
}

/* Gives each needed node the variable that was freed last, so as few are used as are ever alive. */
Listing listing_create(Context *context, const Program *program, const ChainClass *class,
                       const ListingRules *rules) {
    Graph graph = {context, rules};
    int result = translate_program(&graph, program, class).value, free_count = 0;
    const int *last = find_last_reads(&graph, result);
    int *variables = ALLOCATE(context, int, graph.count),
        *freed = ALLOCATE(context, int, graph.count);
    Listing listing = {ALLOCATE(context, Line, graph.count)};
    variables[VALUE_P] = VALUE_P;
    variables[VALUE_Q] = VALUE_Q;
    for (int i = FIRST_TEMPORARY; i < graph.count; i++) {
        if (!last[i]) continue;
        const Node *node = &graph.nodes[i];
        Line *line = &listing.lines[listing.length++];
        *line = (Line){node->function};
        if (i < graph.table_end) listing.table_length = listing.length;
        int deferred[2], deferred_count = 0; /* freed, but not for this line's target */
        for (int j = function_get_arity(node->function); j--;) {
            int operand = node->operands[j];
            line->operands[j] = variables[operand];
            listing.bits = MAX(listing.bits, multiple_get_bits(&graph.nodes[operand].multiple) + 2);
            if (operand < FIRST_TEMPORARY || last[operand] != i) continue;
            if (rules->separate_target || (rules->overwrites_left && j))
                deferred[deferred_count++] = variables[operand];
            else
                freed[free_count++] = variables[operand];
        }
        line->target = variables[i] =
            free_count ? freed[--free_count] : FIRST_TEMPORARY + listing.temporary_count++;
        for (int j = 0; j < deferred_count; j++) freed[free_count++] = deferred[j];
    }
    listing.result = variables[result];
    return listing;
}

static bool equal_up_to_sign(const Curve *curve, const Point *a, const Point *b) {
    Point opposite;
    point_negate(curve, &opposite, b);
    return point_equals(curve, a, b) || point_equals(curve, a, &opposite);
}

bool listing_meets_exception(Context *context, const Listing *listing, const Curve *curve,
                             const Point *points) {
    Point *variables = ALLOCATE_ZEROED(context, Point, FIRST_TEMPORARY + listing->temporary_count);
    for (int i = 0; i < FIRST_TEMPORARY; i++) variables[i] = points[i];
    for (const Line *line = listing->lines; line < listing->lines + listing->length; line++) {
        if (line->function == FUNCTION_IDENTITY) continue;
        const Point *first = &variables[line->operands[0]];
        Point result, second = variables[line->operands[1]];
        budget_charge(context, line->function == FUNCTION_FROBENIUS
                                   ? 500
                                   : 2 * curve_get_addition_work(curve));
        point_multiply_base(curve, &result, first, function_get_factor(line->function));
        if (line->function == FUNCTION_NEGATE) point_negate(curve, &result, &result);
        if (line->function == FUNCTION_SUBTRACT) point_negate(curve, &second, &second);
        if (line->function >= FUNCTION_ADD) {
            if (equal_up_to_sign(curve, first, &second) ||
                equal_up_to_sign(curve, &result, &second))
                return true;
            point_add(curve, &result, &result, &second);
        }
        if (point_is_neutral(curve, &result)) return true;
        variables[line->target] = result;
    }
    return false;
}
