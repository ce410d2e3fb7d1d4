import { X } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { Button, Tag, TagGroup, TagList } from 'react-aria-components';
import { addTags } from '../lib/tags';
import type { FieldProps } from './field';
import { TextField } from './text-field';

export interface TagInputProps extends FieldProps {
  value: readonly string[];
  onChange: (tags: string[]) => void;
  maxTagLength: number;
  onDuplicate?: (tag: string) => void;
}

export function TagInput({
  value,
  onChange,
  maxTagLength,
  onDuplicate,
  className,
  error,
  ...field
}: TagInputProps): ReactElement {
  const [draft, setDraft] = useState('');
  const [isTooLong, setTooLong] = useState(false);

  function commit(): void {
    const { tags, duplicates, tooLong } = addTags(value, draft, maxTagLength);
    if (tags.length > value.length) onChange(tags);
    duplicates.forEach((tag) => onDuplicate?.(tag));
    setDraft(tooLong.join(', '));
    setTooLong(tooLong.length > 0);
  }

  function commitOnSeparator(event: KeyboardEvent): void {
    // Enter also confirms a word in an input method, which is not the end of the tag.
    if (event.nativeEvent.isComposing || !['Enter', ','].includes(event.key)) return;
    event.preventDefault();
    commit();
  }

  return (
    <div className={className}>
      <TextField
        {...field}
        value={draft}
        onChange={setDraft}
        onKeyDown={commitOnSeparator}
        onBlur={commit}
        error={isTooLong ? `Must be no more than ${maxTagLength} characters long` : error}
      />
      {value.length > 0 && (
        <TagGroup
          aria-label={`Added ${field.label.toLowerCase()}`}
          onRemove={(keys) => onChange(value.filter((tag) => !keys.has(tag)))}
        >
          <TagList className="mt-2.5 flex flex-wrap gap-1.5">
            {value.map((tag) => (
              <Tag
                key={tag}
                id={tag}
                textValue={tag}
                className="flex h-7 items-center rounded-full bg-sunken pr-0.5 pl-3"
              >
                {tag}
                <Button
                  slot="remove"
                  className="grid size-6 cursor-pointer place-items-center rounded-full text-muted hover:text-ink"
                >
                  <X className="size-3.5" />
                </Button>
              </Tag>
            ))}
          </TagList>
        </TagGroup>
      )}
    </div>
  );
}
