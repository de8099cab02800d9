// What the languages' libraries do with the functions and objects that they are given.

/** These call a function before they return. Others, such as `setTimeout`, may call it later, which is no recursion. */
export const CALLS_AT_ONCE =
  /^(?:forEach|for_each|some|every|map|flatMap|filter|find|findIndex|reduce|any_of|all_of|none_of|find_if|anyMatch|allMatch|noneMatch|ifPresent|computeIfAbsent|sort|sorted|min|max|invoke)$/;

/** A library that is handed an object calls these methods of it. */
export const CALLED_BY_LIBRARY = ["run", "run()", "call()", "compare()", "operator()"];

/** Methods of containers and smart pointers that give one of the things held. */
export const GIVES_ELEMENT = /^(?:get|getFirst|getLast|at|top|front|back|peek|pop|poll|removeFirst|removeLast)$/;

/** On an object of unknown type, these are likelier a library's methods than the program's. */
export const CONTAINER_METHOD =
  /^(?:append|appendleft|push|push_back|pop|popleft|shift|add|put|get|set|has|insert|remove|delete|clear|copy|extend|update|index|count|find|sort|reverse|join|split|size|empty|isEmpty|contains|peek|top|front|back|read|write|close|map|filter|forEach|equals|toString)(?:\(\))?$/;
