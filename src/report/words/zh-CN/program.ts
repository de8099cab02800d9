import type { program as english } from "../en/program.ts";

export const program: typeof english = {
  direction: { E: "右", SE: "右下", S: "下", SW: "左下", W: "左", NW: "左上", N: "上", NE: "右上" },
  bug: {
    "no-diagonals": {
      title: "从不斜着走",
      hint: "本题允许走八个方向。请在方向增量表中补上四个斜向，并让循环遍历全部八个方向。",
    },
    "illegal-diagonals": { title: "走了不允许的斜线", hint: "请对照本题允许的方向，检查你的方向增量表。" },
    "no-bounds-check": { title: "缺少边界检查", hint: "访问相邻格之前，先判断它的行号和列号是否都在迷宫范围内。" },
    "off-by-one-bounds": {
      title: "边界判断差了一格",
      hint: "程序从不走进迷宫某些边上的格子。从 0 开始编号时，合法的行号满足 0 <= 行号 < 行数。",
    },
    "stops-in-exit-line": {
      title: "刚到出口所在的行或列就停了",
      hint: "行号和列号都相同才算到达出口。请检查循环条件中的 && 和 ||。",
    },
    "swapped-axes": {
      title: "行和列弄反了",
      hint: "应当先行后列。请检查读入迷宫大小、入口和出口的顺序，以及数组下标的顺序。",
    },
    "first-path": {
      title: "找到第一条路径就停了，没有找最短的",
      hint: "可以用队列做广度优先搜索，或者找到一条路径后继续搜索，保留最短的一条。",
    },
    "marks-never-undone": {
      title: "回溯时没有撤销标记",
      hint: "一条路径走过的格子，其他路径就再也走不了了。从一格退回时，请清除它的标记。",
    },
    "dead-ends-kept": {
      title: "死胡同留在了栈里",
      hint: "一格无路可走时要把它出栈。路径是最后留在栈里的格子，而不是所有访问过的格子。",
    },
    "exit-in-entry-line": {
      title: "漏掉了与入口同行或同列的出口",
      hint: "只要行号或列号有一个不同，就不是入口。你的判断条件很可能把 || 写成了 &&。",
    },
    "hard-coded-corner": {
      title: "把入口和出口固定在了角上",
      hint: "请使用输入中给出的入口和出口，它们可以在迷宫的任何位置。",
    },
    "wall-as-exit": { title: "出口是墙时也当作走通了", hint: "先判断一格是不是通路，再判断它是不是出口。" },
    "entry-is-exit": {
      title: "入口就是出口时出错",
      hint: "走第一步之前先判断是否已在出口，这时路径只有这一格。",
    },
    "silent-no-path": { title: "无解时没有任何提示", hint: "搜索结束仍未到达出口时，请输出“没有路径”。" },
  },
  missingDirection: (directions) => ({
    title: `从不向${directions.join("、")}走`,
    hint: "请逐项检查方向增量表，并确认循环遍历了每一个方向。",
  }),
  accommodation: {
    "windows-header": "提供了 Windows 头文件的替代品",
    "secure-functions": "提供了 Visual Studio 的 _s 系列函数",
    "windows-functions": "提供了标准 C 中没有的函数",
    "nonstandard-main": "接受了非标准的 main 函数",
    "no-waiting": "让暂停、清屏和延时立即返回",
    "include-path": "找到了文件名写法不一致的被包含文件",
    "source-encoding": "转换了源文件的编码",
    "file-extension": "接受了不常见的文件扩展名",
    "c-as-cpp": "把 .c 文件按 C++ 编译",
    "shared-globals": "合并了重复定义的全局变量",
    "included-source": "已被 #include 的源文件不再单独链接",
    "implicit-headers": "补上了没有包含的标准头文件",
    "missing-return": "允许函数结束时没有返回值",
    "lenient-compiler": "放宽了编译规则",
    "chosen-main": "选定了程序入口",
    "skipped-files": "略过了不属于本程序的文件",
    "package-folders": "接受了与目录不一致的包名",
    "module-format": "选定了模块格式",
    "recursion-limit": "提高了递归深度上限",
  },
  accommodated: "为了让程序在评测环境中运行，评测程序做了以下兼容处理。你的文件没有被改动，也不会因此扣分。",
  language: (name) => `语言：${name}。`,
  limits: ({ cpuSeconds, memoryMb }) => `每个迷宫限用 ${cpuSeconds} 秒 CPU 时间、${memoryMb} MB 内存。`,
  source: {
    "built-in": "迷宫直接写在源代码里，因此评测程序在代码副本中换入了其他迷宫来测试。",
    "saved-outputs": "提交的是保存好的输出，因此没有运行程序。",
  },
  readsLayout: "你的程序读取的输入格式",
  layout: ({ base, ring, file, argument, answerFile }) => [
    `输入中的行号和列号从 ${base} 开始。`,
    ...(ring ? ["迷宫外围加了一圈墙，大小和坐标都把这圈墙算在内。"] : []),
    ...(file ? [`输入同时保存在文件 ${file} 中。`] : []),
    ...(argument ? ["输入同时保存在一个文件中，文件名由命令行参数给出。"] : []),
    ...(answerFile ? [`如果程序写了文件 ${answerFile}，就从该文件读取答案。`] : []),
  ],
  placeholders: { rows: "行数", cols: "列数", grid: "迷宫矩阵", entry: "入口行 入口列", exit: "出口行 出口列" },
};
