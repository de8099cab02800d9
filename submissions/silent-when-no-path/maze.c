#include <stdio.h>
#include <stdlib.h>

struct Link { int row, col; struct Link *back; };
int plan[50][50], nRows, nCols, doorRow, doorCol;

void report(struct Link *l) {
  if (l->back) report(l->back);
  printf("%d %d\n", l->row, l->col);
}

void visit(struct Link l) {
  if (l.row < 0 || l.row >= nRows) return;
  if (l.col < 0 || l.col >= nCols) return;
  if (plan[l.row][l.col]++) return;
  if (l.row == doorRow && l.col == doorCol) {
    report(&l);
    exit(0);
  }
  for (int k = 8; k >= 0; k--) visit((struct Link){l.row + k / 3 - 1, l.col + k % 3 - 1, &l});
}

int main() {
  struct Link first = {0};
  scanf("%d %d", &nRows, &nCols);
  for (int i = 0; i < nRows * nCols; i++) scanf("%d", &plan[i / nCols][i % nCols]);
  scanf("%d %d %d %d", &first.row, &first.col, &doorRow, &doorCol);
  visit(first);
  return 0;
}
