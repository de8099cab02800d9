/* A right answer to any assignment. It knows the maze only from its input, and shares no code with the judge.
   The settings that it uses are put before this text. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Clockwise from east. ORDER holds a digit for each legal move. */
static const int STEP[8][2] = {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};
static const char *const NAME[8] = {"east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"};
static int rows, cols, entry[2], goal[2] = {-1, -1};
static char *blocked, *marked;
static int *trail;
static FILE *out;

static void give_up(const char *what) {
    fprintf(stderr, "%s\n", what);
    exit(1);
}

static int skip(const char **text, const char *word) {
    size_t length = strlen(word);
    return strncmp(*text, word, length) == 0 && (*text += length);
}

#ifdef BUILT_IN
static void read_maze(int argc, char **argv) {
    rows = sizeof maze / sizeof *maze, cols = sizeof *maze / sizeof **maze;
    entry[0] = ENTRY_ROW, entry[1] = ENTRY_COL;
#if !BORDER
    goal[0] = EXIT_ROW, goal[1] = EXIT_COL;
#endif
    blocked = malloc(rows * cols);
    for (int cell = 0; cell < rows * cols; cell++) blocked[cell] = maze[cell / cols][cell % cols] == atoi(WALL);
}
#else
static char *at;

static int take(const char *word) { return skip((const char **)&at, word); }

static int number(void) {
    char *start = at;
    long value = strtol(start, &at, 10);
    if (at == start) give_up("a number is missing, or runs into its neighbour");
    return value;
}

static int count_lines(const char *text) {
    int count = 0;
    while ((text = strchr(text, '\n'))) count++, text++;
    return count;
}

/* `rest` is the template after the grid. With no size yet, the lines of the input give it. */
static void read_grid(const char *separator, int has_ends, const char *rest) {
    has_ends |= MARKS_ENDS;
    if (!rows && *separator == '\n') {
        while (rows * rows <= count_lines(at) - count_lines(rest)) cols = ++rows;
    } else if (!rows) rows = count_lines(at) - count_lines(rest) + 1;
    size_t cell = 0;
    blocked = calloc(strlen(at) + 1, 1);
    for (int row = 0; row < rows; row++) {
        if (row > 0 && !take("\n")) give_up("the grid does not have the size that was read");
        int col = 0;
        for (; cols ? col < cols : *at && *at != '\n'; col++) {
            if (col > 0) take(separator);
            if (has_ends && take(ENTRY_MARK)) entry[0] = row + BASE, entry[1] = col + BASE;
            else if (has_ends && take(EXIT_MARK)) goal[0] = row + BASE, goal[1] = col + BASE;
            else if (!(blocked[cell] = take(WALL)) && !take(OPEN)) give_up("the grid does not have the size that was read");
            cell++;
        }
        cols = col;
    }
}

/* One wall on each line, as far as the lines that the rest of the template takes. */
static void read_walls(const char *separator, const char **rest) {
    blocked = calloc(rows * cols, 1);
    int count = count_lines(at) - count_lines(*rest) + 1;
    if (count == 0) skip(rest, "\n");
    while (count-- > 0) {
        int row = number() - BASE;
        take(separator);
        int col = number() - BASE;
        if (row < 0 || col < 0 || row >= rows || col >= cols) give_up("the grid does not have the size that was read");
        blocked[row * cols + col] = 1;
    }
}

static void read_text(FILE *in, const char *form) {
    size_t size;
    at = NULL;
    if (!in || getdelim(&at, &size, 0, in) < 0) give_up("the input cannot be opened");
    while (*form) {
        if (skip(&form, "{rows}")) rows = number();
        else if (skip(&form, "{cols}")) cols = number();
        else if (skip(&form, "{n}")) rows = cols = number();
        else if (skip(&form, "{grid}")) read_grid(" ", 0, form);
        else if (skip(&form, "{commaGrid}")) read_grid(",", 0, form);
        else if (skip(&form, "{packedGrid}")) read_grid("", 0, form);
        else if (skip(&form, "{markedGrid}")) read_grid("", 1, form);
        else if (skip(&form, "{cellPerLine}")) read_grid("\n", 0, form);
        else if (skip(&form, "{walls}")) read_walls(" ", &form);
        else if (skip(&form, "{commaWalls}")) read_walls(",", &form);
        else if (skip(&form, "{wallCount}")) number();
        else if (skip(&form, "{entry}")) entry[0] = number(), entry[1] = number();
        else if (skip(&form, "{entryRow}")) entry[0] = number();
        else if (skip(&form, "{entryCol}")) entry[1] = number();
        else if (skip(&form, "{exit}")) goal[0] = number(), goal[1] = number();
        else if (skip(&form, "{exitRow}")) goal[0] = number();
        else if (skip(&form, "{exitCol}")) goal[1] = number();
        else if (!*at || *at++ != *form++) give_up("two values run together");
    }
}

static void read_maze(int argc, char **argv) {
    rows = FIXED_ROWS, cols = FIXED_COLS;
    entry[0] = ENTRY_ROW + RING + BASE, entry[1] = ENTRY_COL + RING + BASE;
    if (*TYPED) read_text(stdin, TYPED);
    read_text(*INPUT_FILE ? fopen(INPUT_FILE, "r") : ARGUMENT && argc > 1 ? fopen(argv[1], "r") : stdin, TEMPLATE);
    if (goal[0] < 0) goal[0] = rows - 1 - ROWS_BELOW_EXIT - RING + BASE, goal[1] = cols - 1 - COLS_AFTER_EXIT - RING + BASE;
    for (int axis = 0; axis < 2; axis++) entry[axis] -= BASE, goal[axis] -= BASE;
}
#endif

static int is_open(int row, int col) { return row >= 0 && col >= 0 && row < rows && col < cols && !blocked[row * cols + col]; }

static int is_exit(int cell) {
    int row = cell / cols, col = cell % cols;
    if (!BORDER) return row == goal[0] && col == goal[1];
    return (row == 0 || col == 0 || row == rows - 1 || col == cols - 1) && (row != entry[0] || col != entry[1]);
}

/* The unmarked cell that a move leads to, or -1. */
static int after(int cell, int move) {
    int row = cell / cols, col = cell % cols, to_row = row + STEP[move][0], to_col = col + STEP[move][1];
    if (!is_open(to_row, to_col) || marked[to_row * cols + to_col]) return -1;
    return SQUEEZE || is_open(to_row, col) || is_open(row, to_col) ? to_row * cols + to_col : -1;
}

static int route_count;

static void print_cell(int cell) {
    for (const char *form = CELL; *form;) {
        if (skip(&form, "{row}")) fprintf(out, "%d", cell / cols - RING + PRINTED_BASE);
        else if (skip(&form, "{col}")) fprintf(out, "%d", cell % cols - RING + PRINTED_BASE);
        else fputc(*form++, out);
    }
}

static void print_cells(int length) {
    int first = OMITS_ENTRY && length > 1;
    for (int step = first; step < length; step++) {
        if (step > first) fputs(SEPARATOR, out);
        print_cell(trail[EXIT_FIRST ? length - 1 + first - step : step]);
    }
}

static void print_moves(int length, int as_letters) {
    for (int step = 1; step < length; step++) {
        int place = EXIT_FIRST ? length - step : step, from = trail[place - 1], to = trail[place], move = 0;
        while (STEP[move][0] != to / cols - from / cols || STEP[move][1] != to % cols - from % cols) move++;
        if (as_letters) fputc(LETTERS[(move / 2 + 1) % 4], out);
        else fprintf(out, "%s%s", step > 1 ? ", " : "", NAME[move]);
    }
    if (length == 1 && !as_letters) fputs("already at the exit", out);
}

static void print_drawing(int length) {
    int *steps = calloc(rows * cols, sizeof *steps);
    for (int step = 0; step < length; step++) steps[trail[step]] = step + 1;
    for (int cell = 0; cell < rows * cols; cell++)
        fprintf(out, "%c%c", steps[cell] ? '*' : blocked[cell] ? '#' : '.', (cell + 1) % cols ? ' ' : '\n');
    free(steps);
}

static void print_trail(int length) {
    for (const char *form = ANSWER; *form;) {
        if (skip(&form, "{cells}")) print_cells(length);
        else if (skip(&form, "{moves}")) print_moves(length, 1);
        else if (skip(&form, "{directions}")) print_moves(length, 0);
        else if (skip(&form, "{drawing}")) print_drawing(length);
        else if (skip(&form, "{steps}")) fprintf(out, "%d", length - 1);
        else if (skip(&form, "{length}")) fprintf(out, "%d", length);
        else if (skip(&form, "{count}")) fprintf(out, "%d", route_count);
        else fputc(*form++, out);
    }
    if (ANSWER[strlen(ANSWER) - 1] != '\n' || strstr(ANSWER, "{drawing}")) fputc('\n', out);
}

/* Depth-first. Returns the number of routes. For the first route alone, a cell that led nowhere can stay marked. */
static int search(int cell, int length, int prints) {
    trail[length++] = cell;
    if (is_exit(cell)) {
        if (prints) print_trail(length);
        return 1;
    }
    int found = 0, next;
    marked[cell] = 1;
    for (const char *move = ORDER; *move && !(FIRST_PATH && found); move++)
        if ((next = after(cell, *move - '0')) >= 0) found += search(next, length, prints);
    marked[cell] = FIRST_PATH;
    return found;
}

/* Breadth-first. A cell's mark is the move that reached it, from 1. Returns the nearest exit, or -1. */
static int nearest_exit(int start) {
    int head = 0, tail = 0, next;
    marked[trail[tail++] = start] = 1;
    for (; head < tail && !is_exit(trail[head]); head++)
        for (const char *move = ORDER; *move; move++)
            if ((next = after(trail[head], *move - '0')) >= 0) marked[trail[tail++] = next] = *move - '0' + 1;
    return head < tail ? trail[head] : -1;
}

static int before(int cell) { return cell - STEP[marked[cell] - 1][0] * cols - STEP[marked[cell] - 1][1]; }

static void print_shortest(int start) {
    int end = nearest_exit(start), length = 1;
    for (int cell = end; cell != start; cell = before(cell)) length++;
    for (int cell = end, step = length; step--; cell = before(cell)) trail[step] = cell;
    print_trail(length);
}

int main(int argc, char **argv) {
    read_maze(argc, argv);
    if (entry[0] < 0 || entry[1] < 0 || entry[0] >= rows || entry[1] >= cols) give_up("the entry that was read is no open cell");
    out = *ANSWER_FILE ? fopen(ANSWER_FILE, "w") : stdout;
    if (!out) give_up("the answer file cannot be written");
    marked = calloc(rows, cols);
    trail = malloc(sizeof *trail * rows * cols);

    int start = entry[0] * cols + entry[1];
    if (blocked[start] || nearest_exit(start) < 0) {
        fprintf(out, "%s\n", NO_PATH);
        return 0;
    }
    memset(marked, 0, rows * cols);
    if (ALL_PATHS) route_count = search(start, 0, 0);
    if (COUNTS) print_trail(0);
    else if (ALL_PATHS || FIRST_PATH) search(start, 0, 1);
    else print_shortest(start);
    if (ALSO_SHORTEST) fputs("Shortest:\n", out), print_shortest(start);
    return 0;
}
