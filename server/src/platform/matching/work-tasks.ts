import { confirmPicture } from './picture/confirm';
import { describeCopy } from './picture/copy';
import { contentOf, fingerprintPicture } from './picture/original';

export const workTasks = { contentOf, fingerprintPicture, describeCopy, confirmPicture };
