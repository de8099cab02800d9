#ifndef STACK_H
#define STACK_H

typedef struct Node {
    int x, y;
    int d; /* 下一个要试的方向 */
    struct Node *next;
} Node, *Stack;

void Push(Stack *s, int x, int y);
void Pop(Stack *s);

#endif
