import type { answer as english } from "../en/answer.ts";

const form = { list: "坐标序列", moves: "方向序列", drawing: "画在迷宫上的图", number: "一个数" };
const from = (before: string | null): string => (before ? `从 ${before} ` : "");

export const answer: typeof english = {
  verdict: {
    pass: { title: "通过", hint: "没有需要修改的地方。" },
    "wrong-answer": { title: "答案错误", hint: "请对照迷宫，一步一步检查你的路径。" },
    "compile-error": { title: "编译失败", hint: "先改第一个错误，后面的错误往往由它引起。" },
    crash: { title: "运行崩溃", hint: "请检查数组下标是否越界，以及是否在栈空时出栈。" },
    "time-limit": { title: "运行超时", hint: "每走进一格就要做标记，否则搜索会一直绕圈。" },
    "memory-limit": { title: "内存超限", hint: "格子入栈或入队时就要做标记，否则栈或队列会无限增长。" },
    "output-limit": { title: "输出过多", hint: "请检查是否在死循环里不停地输出。" },
    undecided: { title: "无法判定", hint: "评测程序无法确定答案是否正确。把路径按坐标逐个输出即可判定。" },
    "grader-error": { title: "评测故障", hint: "评测程序自身出了故障，这不是你的问题。" },
  },
  fault: {
    wall: { title: "路径穿墙", hint: "走进一格之前先判断它是不是通路，并确认哪个符号表示墙。" },
    jump: { title: "路径中有不合法的一步", hint: "只按顺序输出仍留在栈里的格子，并检查方向增量表。" },
    bounds: { title: "路径越界", hint: "访问一格之前，先判断行号和列号是否在迷宫范围内。" },
    start: { title: "路径没有从入口开始", hint: "请从题目给定的入口出发，并从入口开始输出路径。" },
    end: { title: "路径没有到达出口", hint: "请检查到达出口的判断条件，输出路径时也要包含出口。" },
    revisit: { title: "路径重复经过同一格", hint: "每走进一格就做标记（入口也要标记），死胡同不要留在路径里。" },
    "not-shortest": {
      title: "路径不是最短的",
      hint: "可以用队列做广度优先搜索，或者找到一条路径后继续搜索，保留最短的一条。",
    },
    "missing-paths": { title: "路径没有找全", hint: "找到一条路径后要继续搜索，回溯时要撤销该格的标记。" },
    "repeated-path": {
      title: "同一条路径输出了两次",
      hint: "每条路径只在到达出口时输出一次，并检查方向表中是否有重复。",
    },
    "false-no-path": {
      title: "明明有路，却输出无解",
      hint: "请检查是否尝试了每个方向，以及能否走到首末行和首末列。",
    },
    "wrong-length": { title: "路径长度不对", hint: "只统计最终路径的格数或步数，不要把死胡同算进去。" },
    "wrong-count": { title: "路径条数不对", hint: "每次到达出口时计数一次，回溯时要撤销该格的标记。" },
    "several-numbers": { title: "输出了不止一个答案", hint: "搜索结束后只输出一个数。其他数字请用文字注明含义。" },
    "wrong-order": { title: "路径不符合规定的方向顺序", hint: "请从入口出发，按题目规定的顺序尝试各个方向。" },
    "shortest-missing": { title: "没有指出最短路径", hint: "输出所有路径之后，再输出“最短路径：”和一条最短路径。" },
    "wrong-format": { title: "输出格式不符合要求", hint: "请严格按题目要求输出，不要带提示语或其他文字。" },
    "no-answer": {
      title: "输出中没有找到答案",
      hint: "请按坐标输出路径，例如 (0,0) (0,1) (1,1)；如果题目要求的是一个数，就输出这个数。无解时请输出“没有路径”。",
    },
  },
  note: {
    "exit-code": "程序的返回值不是 0，不扣分。",
    "waits-for-key": "程序给出答案后在等待按键，不扣分。",
    "reads-past-end": "输入已经结束，程序仍在继续读取。",
    "stack-overflow": "调用栈溢出：递归太深，或者递归没有终止。",
    idle: "程序被终止时正在等待，并没有在计算。",
    "scratch-full": "程序写的文件占满了工作目录。",
    "right-before-failure": "答案是对的，但程序在输出答案之后出错了。",
  },
  step: {
    wall: ({ cell, before }) => `路径${from(before)}走进了 ${cell}，而这一格是墙。`,
    bounds: ({ cell, before }) => `路径${from(before)}走到了 ${cell}，已在迷宫之外。`,
    jump: ({ cell, before }) => `路径${from(before)}跳到了 ${cell}，两格并不相邻。`,
    diagonal: ({ cell, before }) => `路径${from(before)}斜着走到了 ${cell}，但本题只允许走四个方向。`,
    direction: ({ cell, before }) => `路径${from(before)}走到了 ${cell}，本题不允许朝这个方向走。`,
    "wrong-order": ({ cell, before }) => `路径${from(before)}走到了 ${cell}，但按规定的方向顺序，这一步应当走向别处。`,
    squeeze: ({ cell, before }) => `路径${from(before)}斜穿两堵墙之间的缝隙走到了 ${cell}，本题不允许这样走。`,
    revisit: ({ cell, before }) => `路径${from(before)}又回到了已经走过的 ${cell}。`,
    start: ({ cell, entry }) => `路径从 ${cell} 开始，但入口是 ${entry}。`,
    end: ({ cell, exit }) => `路径停在了 ${cell}，${exit ? `但出口是 ${exit}` : "这一格不是边界上的出口"}。`,
  },
  amount: {
    "not-shortest": (found, expected) => `这条路径有 ${found} 格，而最短路径只有 ${expected} 格。`,
    "missing-paths": (found, expected) => `迷宫共有 ${expected} 条路径，输出中只有 ${found} 条。`,
    "wrong-length": (found, expected) => `输出的长度是 ${found}，但路径实际有 ${expected} 格（${expected - 1} 步）。`,
  },
  number: {
    right: (found) => `回答正确，答案是 ${found}。`,
    wrong: (found, expected) => `输出的是 ${found}，但正确答案是 ${expected}。`,
    impossible: (found) => `输出的是 ${found}，但没有任何路径能到达出口。`,
    lookedFor: "评测程序查找过一个数，以及“没有路径”之类的说法。",
    read: (unit) => (unit ? `长度按${unit === "cells" ? "格数" : "步数"}理解。` : "识别到的答案是一个数。"),
  },
  difference(line, column, wanted, printed) {
    if (wanted === null) return `输出应当在第 ${line} 行之前结束，却还有“${printed}”。`;
    if (printed === null) return `输出缺少第 ${line} 行，这一行应当是“${wanted}”。`;
    return `第 ${line} 行从第 ${column} 列起不符：应当是“${wanted}”，实际是“${printed}”。`;
  },
  sentence: (text) => `${text}。`,
  labelled: (label, text) => `${label}：${text}`,
  list: (items) => items.join("、"),
  rightRoute: (cells) => `路径正确，从入口到出口共 ${cells} 格。`,
  routeAndNoPath: "输出既给出了路径，又说没有路径。请只在找不到路径时才这样说。",
  rightNoPath: "回答正确，这个迷宫确实无解。",
  reallyNoPath: "这个迷宫无解，应当输出“没有路径”。",
  lookedFor: "评测程序查找过坐标序列、方向序列、画出的路径，以及“没有路径”之类的说法。",
  truncated: "输出被截断了（Node 打印数组时只显示前 100 项）。请逐个输出坐标。",
  ended: (ending) => `程序结束时的状态：${ending.replace("exit code", "返回值")}。`,
  crash: {
    memory: "程序访问了不属于它的内存，最常见的原因是数组下标越界。",
    abort: "程序被中止：可能有未捕获的异常、断言失败，或者内存已被破坏。",
    division: "程序中出现了除以零。",
  },
  dialect(dialect) {
    if (!dialect.form) return "输出中没有找到路径。";
    if (dialect.form === "number") return answer.number.read(dialect.lengthIn);
    const cells = [
      dialect.axes === "row-first" ? "先行后列" : "先列后行",
      `从 ${dialect.base} 开始编号`,
      dialect.order === "entry-first" ? "从入口写到出口" : "从出口倒着写到入口",
      ...(dialect.omitsEntry ? ["不含入口"] : []),
    ];
    return `识别到的路径格式：${[form[dialect.form], ...(dialect.form === "list" ? cells : [])].join("，")}。`;
  },
  input: "输入",
  output: "输出",
  noOutput: "程序没有任何输出。",
  stderr: "错误输出",
  copy: "复制",
  picture: {
    maze: "迷宫",
    yours: "你的路径",
    correct: "一条正确路径",
    bad: "第一处错误",
    entry: "入口",
    exit: "出口",
    wall: "墙",
    route: "路径",
    replay: "回放",
    part: (rows, columns) => `迷宫大小为 ${rows}×${columns}，这里只显示局部。`,
  },
  solve: {
    algorithm: {
      stack: "深度优先（栈）",
      recursive: "深度优先（递归）",
      queue: "广度优先（队列）",
      labels: "深度优先（标记深度）",
      all: "所有简单路径",
    },
    bound: {
      depth: (limit) => `递归深度将超过 ${limit} 层的上限。请改用 --algorithm stack。`,
      steps: (limit) => `搜索将超过 ${limit} 步的上限。请改用 --algorithm queue。`,
      paths: (limit) => `这个迷宫的路径数超过了 ${limit} 条的上限。请改用 --algorithm queue 或 stack。`,
    },
    path: "路径",
    length: (cells) => `路径长度：${cells} 格`,
    noPath: "没有路径。",
  },
};
