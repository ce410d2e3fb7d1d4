import { creators, type Expectation, outsiders, owners } from './expectations';

const ofProject = (party: 'Licensor' | 'Licensee'): Expectation => {
  const [own, other] = party === 'Licensor' ? [owners, creators] : [creators, owners];
  return {
    allowed: own.readers,
    unseen: [...other.readers, ...outsiders],
    call: ({ active }) => ({ path: { party }, query: { projectId: active.projectId } }),
  };
};

export const reportExpectations: Record<string, Expectation> = {
  getActivityReport: ofProject('Licensor'),
  getActivityReportCsvLink: ofProject('Licensee'),
  getRevenueReport: ofProject('Licensee'),
  getRevenueReportCsvLink: ofProject('Licensor'),
};
