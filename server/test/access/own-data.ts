import { password, signUp, signUpUnverified } from '../support/people';
import { type Expectation, signedIn } from './expectations';

export const ownDataExpectations: Record<string, Expectation> = {
  exportOwnData: { allowed: signedIn },
  closeAccount: {
    allowed: signedIn,
    async call({ server, people }, caller) {
      const body = { currentPassword: password };
      const role = signedIn.find((each) => people.get(each) === caller);
      if (!role) return { body };
      // The other rows still need this role, so a stand-in closes. What holds an admin back is in own-data.test.ts.
      const standIn = await (role === 'unadmitted' ? signUpUnverified(server) : signUp(server));
      return { body, token: standIn.token() };
    },
  },
};
