export { MailChoices as default } from '../../features/notifications/mail-choices';
