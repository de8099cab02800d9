// The replay sliders, the copy buttons and printing, on every page.

function replay(slider: HTMLInputElement): void {
  const figure = slider.closest("figure")!;
  const commands = figure
    .querySelector(".ahead")!
    .getAttribute("d")!
    .split(/(?=[ML])/);
  figure.querySelector("path.yours")!.setAttribute("d", commands.slice(0, slider.valueAsNumber).join(""));
  figure.querySelector("output")!.textContent = `${slider.value} / ${slider.max}`;
}

/** The text is selected first, so Ctrl+C works where a browser withholds the clipboard. */
async function copy(button: HTMLElement): Promise<void> {
  const text = button.closest(".code")!.querySelector("pre")!;
  getSelection()?.selectAllChildren(text);
  await navigator.clipboard.writeText(text.textContent);
  button.classList.add("copied");
  setTimeout(() => button.classList.remove("copied"), 1500);
}

export function addControls(): void {
  addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches(".replay input")) replay(target);
  });
  addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.matches(".copy")) copy(target).catch(() => {});
  });
  addEventListener("beforeprint", () => {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
  });
  for (const line of document.querySelectorAll("mark")) {
    line.parentElement!.scrollTop = line.offsetTop - line.parentElement!.clientHeight / 2;
  }
}

/** What the grader embedded in the page. */
export function pageData<Data>(): Data {
  return JSON.parse(document.getElementById("data")!.textContent) as Data;
}
