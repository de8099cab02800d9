import type { VNode } from "preact";

interface Props {
  readonly label: string;
  readonly options: readonly string[];
  readonly chosen: number;
  readonly onChoose: (index: number) => void;
}

export function Picker({ label, options, chosen, onChoose }: Props): VNode {
  return (
    <label class="picker">
      <span class="label">{label}</span>
      <select value={chosen} onChange={(event) => onChoose(event.currentTarget.selectedIndex)}>
        {options.map((option, index) => (
          <option value={index}>{option}</option>
        ))}
      </select>
    </label>
  );
}
