interface TextLimits {
  /** The message for an empty field. Without it, the field may be empty. */
  required?: string;
  min?: number;
  max?: number;
}

/** react-hook-form rules that judge text as the server does: trimmed, and counted in characters. */
export function textRules({ required, min = 0, max = Infinity }: TextLimits): {
  validate: (value: unknown) => string | true;
} {
  return {
    validate(value) {
      const length = typeof value === 'string' ? [...value.trim()].length : 0;
      if (length === 0) return required ?? true;
      if (length < min) return `Must be at least ${min} characters long`;
      return length > max ? `Must be no more than ${max} characters long` : true;
    },
  };
}
