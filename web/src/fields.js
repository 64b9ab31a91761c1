// Real inputs, laid over the game's text fields, because a phone opens its keyboard for no other.

/** @typedef {{ name: string, text: string, place: number[] }} Field */

export class Fields {
  /** @type {Map<string, HTMLInputElement>} */
  #inputs = new Map();
  /** @type {Map<string, string>} */
  #typed = new Map();
  #wake;

  /** @param {() => void} wake */
  constructor(wake) {
    this.#wake = wake;
  }

  /** @param {Field[]} fields Those of this frame. */
  show(fields) {
    for (const [name, input] of this.#inputs) {
      if (fields.some((field) => field.name === name)) continue;
      this.#inputs.delete(name);
      input.remove();
      canvas.focus();
    }
    for (const { name, text, place } of fields) {
      const input = this.#inputs.get(name) ?? this.#add(name);
      const [left, top, width, height] = place.map((length) => `${length}px`);
      Object.assign(input.style, { left, top, width, height });
      if (input.value !== text) input.value = text;
    }
  }

  /** @param {string} name */
  takeTyped(name) {
    const text = this.#typed.get(name);
    this.#typed.delete(name);
    return text;
  }

  /** @param {string} name */
  #add(name) {
    const input = document.createElement("input");
    Object.assign(input, { placeholder: name, ariaLabel: name, autocapitalize: "off", spellcheck: false });
    input.oninput = () => {
      this.#typed.set(name, input.value);
      this.#wake();
    };
    input.onkeydown = ({ key }) => {
      if (key === "Enter" || key === "Escape") canvas.focus();
    };
    // miniquad would take it for itself.
    input.onpaste = (event) => event.stopPropagation();
    this.#inputs.set(name, input);
    return document.body.appendChild(input);
  }
}
