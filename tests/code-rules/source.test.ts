import { expect, test } from "vitest";
import { findInSource } from "../../src/code-rules/source-rules.ts";

const FORBIDDEN = ["recursion", "std::stack", "java.util.Stack", "collections.deque", "heapq.*", "globalThis.Map"];

/** The first file starts the program. Exactly the lines that end in `!` must be found, and files in staff/ are provided. */
async function check(texts) {
  const entries = Object.entries(texts);
  const files = entries.map(([path, text]) => ({ path, bytes: Buffer.from(text.replace(/ !$/gm, "")) }));
  const own = files.filter(({ path }) => !path.startsWith("staff"));
  const found = await findInSource(files, own, { strict: false, languages: [], main: files[0].path }, FORBIDDEN);
  const marked = entries.flatMap(([path, text]) =>
    text.split("\n").flatMap((line, index) => (line.endsWith(" !") ? `${path}:${index + 1}` : [])),
  );
  expect(new Set(found.map(({ file, line }) => `${file}:${line}`))).toEqual(new Set(marked));
}

test.each(
  Object.entries({
    "C: direct, mutual and by a macro": {
      "a.c": `
#define GO(n) by_macro(n - 1)
int odd(int);
int even(int n) { return n ? odd(n - 1) : 1; } !
int odd(int n) { return n ? even(n - 1) : 0; } !
void by_macro(int n) { if (n) GO(n); } !
int *walk(int n) { return n ? walk(n - 1) : 0; } !
int main(void) { int *p = walk(2); by_macro(1); return even(4); }`,
    },
    "C: comments, strings and code that never runs": {
      "a.c": `
void unused(int n) { unused(n); }
void debug(int n) { debug(n); }
void show(void) { /* show(); */ puts("show()"); return; show(); }
int main(void) {
#ifdef DEBUG
  debug(1);
#endif
#if 0
  debug(2);
#endif
  if (0) debug(3);
  show();
}`,
    },
    "C++: methods, lambdas and other files": {
      "main.cpp": `
#include "maze.h"
int main() {
  int n = 3;
  Maze maze(n);
  maze.solve(1);
  std::function<void(int)> go = [&](int k) { if (k) go(k - 1); }; !
  auto again = [&](auto &&self, int k) -> void { if (k) self(self, k - 1); }; !
  go(2); again(again, 2);
}`,
      "maze.h": "class Maze { public: Maze(int); void solve(int a, int b = 0); };",
      "maze.cpp": `
#include "maze.h"
Maze::Maze(int) {}
void Maze::solve(int a, int b) { if (a) this->solve(a - 1); } !`,
    },
    "C++: overloads, and methods of other objects": {
      "a.cpp": `
#include <bits/stdc++.h>
using namespace std;
struct Cell { int r, c; void print() {} };
template <class T> class stack { vector<T> items; public: int size() { return items.size(); } };
struct Path { vector<Cell> cells; void print() { cells[0].print(); for (auto &c : cells) c.print(); } };
void show(int r) {}
void show(int r, int c) { show(r); }
void show(Cell c) { show(c.r); }
void swap(Cell &a, Cell &b) { swap(a.r, b.r); }
int main() { stack<int> s; s.size(); Path p; p.print(); Cell c; show(c); show(1, 2); swap(c, c); }`,
    },
    "C++: containers and pointers that hold the class itself": {
      "a.cpp": `
struct Node {
  std::vector<Node> *all, rows[2];
  Node *next;
  int size() { auto p = &rows[0]; return all->size() + rows[0].size() + (*all).size() + p->size(); }
  int depth() { return next ? next->depth() : 0; } !
  Cell *begin(); Cell *end();
  void print() { for (auto &cell : *this) cell.print(); }
};
int main() { auto node = std::make_unique<Node>(); node->size(); node->depth(); node->print(); }`,
    },
    TypeScript: {
      "a.ts": `
class Maze { private walk(n: number): boolean { return this.walk(n - 1); } } !
new Maze().walk(1);`,
    },
    "C++: a library type by each of its names": {
      "a.cpp": `
#include <stack>
namespace s = std;
typedef std::stack<int> Pile; !
std::stack<int> never_used;
void unused() { std::stack<int> x; x.pop(); }
void opened() { using namespace std;
  stack<int> x; !
  x.pop(); }
void named() { using std::stack;
  stack<int> x; !
  x.pop(); }
int main() { Pile p; p.pop(); int stack[9]; stack[0] = 1; opened(); named();
  s::stack<char> q; !
  q.pop(); }`,
    },
    "Java: recursion and a library type": {
      "Main.java": `
import java.util.*;
public class Main {
  Stack<Integer> pile; !
  Stack<Integer> neverUsed;
  boolean go(int n) { return n == 0 || go(n - 1); } !
  void each(List<Integer> all) { all.forEach(n -> each(all)); } !
  public static void main(String[] args) { Main m = new Main(); m.go(1); m.each(null); m.pile.pop(); }
}`,
    },
    "Java: overloads, delegation, super and its own Stack": {
      "Main.java": `
import java.util.*;
public class Main {
  static void show(int n) {}
  static void show(String s) { show(s.length()); show(1); }
  public static void main(String[] args) { Stack<Integer> s = new Loud(); s.size(); show("a"); }
}
class Loud extends Stack<Integer> { int size() { return super.size(); } }`,
      "Stack.java": `
class Stack<T> { java.util.List<T> items; int size() { return items.size(); } void unused() { unused(); } }`,
    },
    "Python: recursion and library names": {
      "main.py": `
import collections as c
from collections import deque as Queue
from heapq import *
from helper import Maze
def outer():
    def inner(n):
        return any(inner(k) for k in range(n)) !
    inner(1)
def run(maze):
    maze.walk(1)
count = lambda n: n and count(n - 1) !
if __name__ == "__main__":
    outer(); count(1); run(Maze())
    a = c.deque() !
    b = Queue() !
    heappush([], 1) !`,
      "helper.py": `
class Maze:
    def walk(self, n):
        if n: self.walk(n - 1) !
def demo(): demo()
if __name__ == "__main__": demo()`,
    },
    "Python: a function that wraps the earlier one of its name": {
      "main.py": `
plain = print
def print(*items): plain(*items)
def show(text): print(text)
shown = show
def show(text): shown(text)
def down(n): again(n - 1) !
again = down
show("x"); down(1)`,
    },
    "Python: the same name on something else": {
      "main.py": `
from collections import deque
class deque: pass
def size(items): return len(items)
class Pile:
    def __init__(self): self.items = []
    def pop(self): return self.items.pop()
    def size(self): return size(self.items)
class Path(Pile):
    def __init__(self):
        super().__init__()
        self.pile = Pile()
    def pop(self): return self.pile.pop() or super().pop()
def solve(): solve()
def solve(): deque()
p = Path(); p.pop(); p.size(); solve(); print("solve()")`,
    },
    "JavaScript: recursion and a library type": {
      "main.js": `
const { Maze } = require("./maze");
const go = (n) => n && go(n - 1); !
function each(all) { all.forEach((n) => each([])); } !
function Old() {}
Old.prototype.walk = function () { this.walk(); }; !
process.stdin.on("end", () => { go(1); each([]); new Maze().walk(); new Old().walk(); });
const seen = new Map(); !`,
      "maze.js": `
class Maze { walk() { return this.walk(); } } !
function unused() { unused(); }
module.exports = { Maze, unused };`,
    },
    "JavaScript: later calls, and other objects": {
      "main.js": `
class Pile { items = []; pop() { return this.items.pop(); } }
class Map {}
function ask() { rl.question("?", () => ask()); setTimeout(ask, 1); }
function shadowed() { const shadowed = () => 1; shadowed(); }
new Pile().pop(); ask(); shadowed(); new Map();`,
    },
    "files that the staff provide": {
      "staff.py": `
from collections import deque
import mine
def show(n): return n and show(n - 1)
show(1); deque(); mine.solve(1)`,
      "mine.py": `
def solve(n): return n and solve(n - 1) !`,
    },
  }),
)("%s", (_name, texts) => check(texts));
