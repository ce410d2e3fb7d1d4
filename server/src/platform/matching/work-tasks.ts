import { confirmPicture } from './picture/confirm';
import { describeCopy } from './picture/copy';
import { contentOf, fingerprintPicture } from './picture/original';
import { confirmSound } from './sound/confirm';
import { describeSound } from './sound/copy';
import { fingerprintSound } from './sound/original';

export const workTasks = {
  contentOf,
  fingerprintPicture,
  describeCopy,
  confirmPicture,
  fingerprintSound,
  describeSound,
  confirmSound,
};
