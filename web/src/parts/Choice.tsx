/** A few radio buttons in one strip. */
interface Props<Value> {
  title: string;
  options: { value: Value; title: string }[];
  value: Value;
  onChange(value: Value): void;
}

export function Choice<Value>({ title, options, value, onChange }: Props<Value>) {
  return (
    <fieldset>
      <legend>{title}</legend>
      <div class="joined">
        {options.map((option) => (
          <label key={option.title} class="button">
            <input
              type="radio"
              class="unseen"
              name={title}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.title}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
