// A stack and a queue of the kind that textbooks print.

export const CONTAINERS = {
  c: `
typedef struct { int row, column, way; } Item;
typedef struct { Item *base; Item *top; int room; } Stack;
typedef struct Link { Item item; struct Link *next; } Link;
typedef struct { Link *front; Link *rear; } Queue;
int InitStack(Stack *s) {
  s->base = (Item *)malloc(FIRST * sizeof(Item));
  if (!s->base) exit(1);
  s->top = s->base;
  s->room = FIRST;
  return 1;
}
int Push(Stack *s, Item e) {
  if (s->top - s->base >= s->room) {
    s->base = (Item *)realloc(s->base, (s->room + MORE) * sizeof(Item));
    if (!s->base) exit(1);
    s->top = s->base + s->room;
    s->room += MORE;
  }
  *s->top++ = e;
  return 1;
}
int Pop(Stack *s, Item *e) {
  if (s->top == s->base) return 0;
  *e = *--s->top;
  return 1;
}
int InitQueue(Queue *q) {
  q->front = q->rear = (Link *)malloc(sizeof(Link));
  if (!q->front) exit(1);
  q->front->next = NULL;
  return 1;
}
int EnQueue(Queue *q, Item e) {
  Link *p = (Link *)malloc(sizeof(Link));
  if (!p) exit(1);
  p->item = e;
  p->next = NULL;
  q->rear->next = p;
  q->rear = p;
  return 1;
}
int DeQueue(Queue *q, Item *e) {
  if (q->front == q->rear) return 0;
  Link *p = q->front->next;
  *e = p->item;
  q->front->next = p->next;
  if (q->rear == p) q->rear = q->front;
  free(p);
  return 1;
}
void DestroyQueue(Queue *q) {
  while (q->front) {
    q->rear = q->front->next;
    free(q->front);
    q->front = q->rear;
  }
}`,
  py: `
class Stack:
    def __init__(self, room):
        self.items = [None] * room
        self.top = -1
    def push(self, item):
        if self.top == len(self.items) - 1:
            self.items = self.items + [None] * len(self.items)
        self.top += 1
        self.items[self.top] = item
    def pop(self):
        if self.top < 0:
            raise IndexError("empty")
        item = self.items[self.top]
        self.top -= 1
        return item
class Queue:
    def __init__(self, room):
        self.items = [None] * room
        self.front = self.rear = 0
    def put(self, item):
        if (self.rear + 1) % len(self.items) == self.front:
            raise IndexError("full")
        self.items[self.rear] = item
        self.rear = (self.rear + 1) % len(self.items)
    def get(self):
        if self.front == self.rear:
            raise IndexError("empty")
        item = self.items[self.front]
        self.front = (self.front + 1) % len(self.items)
        return item
    def __len__(self):
        return (self.rear - self.front + len(self.items)) % len(self.items)`,
};
