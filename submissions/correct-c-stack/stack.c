#include <stdlib.h>
#include "stack.h"

void Push(Stack *s, int x, int y)
{
    Node *p = (Node *)malloc(sizeof(Node));
    p->x = x;
    p->y = y;
    p->d = 0;
    p->next = *s;
    *s = p;
}

void Pop(Stack *s)
{
    Node *p = *s;
    *s = p->next;
    free(p);
}
