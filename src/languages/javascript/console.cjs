// console.log prints a route whole. It would cut an array at 100 items, a string at 10,000 and nesting at 2 levels.
Object.assign(require("node:util").inspect.defaultOptions, { maxArrayLength: null, maxStringLength: null, depth: 16 });
