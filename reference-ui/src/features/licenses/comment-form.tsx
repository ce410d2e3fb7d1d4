import type { License, NewComment } from '@licet/sdk';
import { useCommentOnLicense } from '@licet/sdk/react';
import { Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { textRules } from '../../lib/text-rules';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { MAX_COMMENT_LENGTH } from './comment-dialog';
import { otherParty } from './standing';

export function CommentForm({ license }: { license: License }): ReactElement {
  const form = useForm<NewComment>({ defaultValues: { comment: '' } });
  const write = useCommentOnLicense();

  async function send({ comment }: NewComment): Promise<void> {
    await write.mutateAsync({ id: license.id, data: { comment: comment.trim() } });
    form.reset();
  }

  return (
    <Form form={form} onSubmit={send}>
      <div className="flex flex-col gap-2">
        <FormTextField
          control={form.control}
          name="comment"
          label={`Write to ${otherParty(license).displayName}`}
          rows={2}
          limit={MAX_COMMENT_LENGTH}
          isReadOnly={write.isPending}
          rules={textRules({ required: 'Write something first', max: MAX_COMMENT_LENGTH })}
        />
        <Button type="submit" size="sm" icon={Send} className="self-end" isPending={write.isPending}>
          Send
        </Button>
      </div>
    </Form>
  );
}
