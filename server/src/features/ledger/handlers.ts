export { getLicenseCertificate } from './certificate';
export { getLedger, getLedgerRecord } from './public-ledger';
