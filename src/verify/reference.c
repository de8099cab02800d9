/* A right answer to any assignment. It knows the maze only from its input, and shares no code with the judge.
   The settings that it uses are put before this text. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const int STEP[8][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
static int rows, cols, entry[2], goal[2] = {-1, -1};
static char *blocked, *marked;
static int *trail;
static FILE *out;

static void give_up(const char *what) {
    fprintf(stderr, "%s\n", what);
    exit(1);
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

static int skip(const char **text, const char *word) {
    size_t length = strlen(word);
    return strncmp(*text, word, length) == 0 && (*text += length);
}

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

static void print_trail(int length) {
    int first = OMITS_ENTRY && length > 1;
    for (int step = first; step < length; step++) {
        int cell = trail[EXIT_FIRST ? length - 1 + first - step : step];
        int pair[2] = {cell / cols - RING + PRINTED_BASE, cell % cols - RING + PRINTED_BASE};
        fprintf(out, "(%d,%d)%s", pair[COLUMN_FIRST], pair[!COLUMN_FIRST], step + 1 < length ? " -> " : "\n");
    }
}

static void print_all(int cell, int length) {
    trail[length++] = cell;
    if (is_exit(cell)) return print_trail(length);
    marked[cell] = 1;
    for (int move = 0, next; move < MOVES; move++)
        if ((next = after(cell, move)) >= 0) print_all(next, length);
    marked[cell] = 0;
}

/* Breadth-first. A cell's mark is the move that reached it, from 1. Returns the nearest exit, or -1. */
static int nearest_exit(int start) {
    int head = 0, tail = 0;
    marked[trail[tail++] = start] = 1;
    for (; head < tail && !is_exit(trail[head]); head++)
        for (int move = 0, next; move < MOVES; move++)
            if ((next = after(trail[head], move)) >= 0) marked[trail[tail++] = next] = move + 1;
    return head < tail ? trail[head] : -1;
}

static int before(int cell) { return cell - STEP[marked[cell] - 1][0] * cols - STEP[marked[cell] - 1][1]; }

int main(int argc, char **argv) {
    read_maze(argc, argv);
    if (!is_open(entry[0], entry[1])) give_up("the entry that was read is no open cell");
    out = *ANSWER_FILE ? fopen(ANSWER_FILE, "w") : stdout;
    if (!out) give_up("the answer file cannot be written");
    marked = calloc(rows, cols);
    trail = malloc(sizeof *trail * rows * cols);

    int start = entry[0] * cols + entry[1], end = nearest_exit(start), length = 1;
    if (end < 0) {
        fputs("No path\n", out);
    } else if (ALL_PATHS) {
        memset(marked, 0, rows * cols);
        print_all(start, 0);
    } else {
        for (int cell = end; cell != start; cell = before(cell)) length++;
        for (int cell = end, step = length; step--; cell = before(cell)) trail[step] = cell;
        print_trail(length);
    }
    return 0;
}
