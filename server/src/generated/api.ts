// Generated from openapi/ by `npm run generate`. Do not edit.

export interface paths {
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check that the server is ready
         * @description Answers 503 while the server starts or stops, and while its database does not answer.
         */
        get: operations["getHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check that the server's process is alive
         * @description Answers 200 whatever the state of the database and the other parts, and also during start-up.
         */
        get: operations["getLiveness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get this contract */
        get: operations["getContract"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/configuration": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the use cases, flags, formats and limits */
        get: operations["getConfiguration"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create a user account
         * @description Mails a link that verifies the address, unless an `invite` for it is given. Answers alike whether or not the address already has an account.
         */
        post: operations["register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in
         * @description Also sets the httpOnly cookie that `POST /auth/refresh` takes. With two-step sign-in on, the right password without a `code` answers 401 `code-required`.
         */
        post: operations["login"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Trade the refresh cookie for a new access token
         * @description The cookie is replaced each time. Sending one that was already used ends that login.
         */
        post: operations["refreshSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign out
         * @description Ends the login that the token belongs to, with its refresh cookie.
         */
        post: operations["logout"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the signed-in user */
        get: operations["getCurrentUser"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/switch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Act as your organization or your personal account
         * @description The login remembers the choice. Tokens that were issued before keep their account.
         */
        post: operations["switchAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Verify an address with a mailed token
         * @description Also confirms a change of address. A verified user is admitted while seats remain.
         */
        post: operations["verifyEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/verify/resend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail the verification link again
         * @description Answers alike for any address.
         */
        post: operations["resendVerification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/reset": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail a link to reset a password
         * @description Answers alike for any address.
         */
        post: operations["requestPasswordReset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/reset/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set a new password with a mailed token
         * @description Ends every login of that user.
         */
        post: operations["resetPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change your display name */
        put: operations["updateProfile"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change your password
         * @description Ends your other logins.
         */
        put: operations["changePassword"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change your address
         * @description Mails a link to the new address. The old one holds until that is followed.
         */
        put: operations["changeEmail"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Export your data
         * @description Makes a JSON file of what we hold on you and your personal account, whichever account you act as. It holds no password, key or token.
         */
        post: operations["exportOwnData"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Close your account for good
         * @description Erases you and your personal account, but for the records of its licenses. Gets 409 while that account has a live license, while an organization still needs you as its admin, and for the last operator.
         */
        post: operations["closeAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/devices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List where you are signed in */
        get: operations["listDevices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/devices/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** End one of your logins */
        delete: operations["signOutDevice"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/username/validate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check whether you can take a username
         * @description A name that you cannot take gets 400, with the reason as its `message`.
         */
        post: operations["validateUsername"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/username/update": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set your username */
        put: operations["updateUsername"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/providers/{provider}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Send a browser to a sign-in provider
         * @description `GET /configuration` lists the providers. Any other answers 404, "Unknown provider".
         */
        get: operations["startProviderSignIn"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/providers/{provider}/callback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Take a browser back from a sign-in provider
         * @description The redirect address to register with the provider. It signs in only the browser that started, within 10 minutes.
         */
        get: operations["finishProviderSignIn"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/two-step": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give the code after signing in with a provider
         * @description Takes the cookie that the provider's callback set. After a password, give the code to `POST /auth/login` instead.
         */
        post: operations["completeSignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/identities": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the linked sign-in providers */
        get: operations["listIdentities"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/identities/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Unlink a sign-in provider
         * @description Refused for the user's only way in.
         */
        delete: operations["unlinkIdentity"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/two-step": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the state of two-step sign-in */
        get: operations["getTwoStep"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/two-step/set-up": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a secret for an authenticator app
         * @description Nothing changes at sign-in until `POST /me/two-step/on` confirms it.
         */
        post: operations["setUpTwoStep"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/two-step/on": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Turn two-step sign-in on
         * @description Takes a code from the app that was just set up, and ends the user's other logins.
         */
        post: operations["turnOnTwoStep"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/two-step/off": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Turn two-step sign-in off */
        post: operations["turnOffTwoStep"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/two-step/recovery-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replace the recovery codes */
        post: operations["regenerateRecoveryCodes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/organizations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create an organization
         * @description The caller becomes its admin, and acts as it from the next sign-in or switch. A user belongs to one organization at most.
         */
        post: operations["createOrganization"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/organizations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get your organization
         * @description For its members, whichever account they act as. That holds for every call under this path.
         */
        get: operations["getOrganization"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change an organization's name or username */
        patch: operations["updateOrganization"];
        trace?: never;
    };
    "/organizations/{id}/logo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Set an organization's logo
         * @description Takes an uploaded PNG, JPEG, WebP or GIF of up to 10 MB, and fits it into a square of 256 pixels.
         */
        put: operations["setOrganizationLogo"];
        post?: never;
        /** Remove an organization's logo */
        delete: operations["removeOrganizationLogo"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/organizations/{id}/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List an organization's members */
        get: operations["listMembers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/organizations/{id}/members/{userId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a member
         * @description They lose access at once, and the invites that they sent are withdrawn.
         */
        delete: operations["removeMember"];
        options?: never;
        head?: never;
        /**
         * Change a member's role
         * @description The only admin cannot step down. An admin who does loses the invites that they sent.
         */
        patch: operations["updateMember"];
        trace?: never;
    };
    "/organizations/{id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Leave an organization
         * @description The only admin cannot leave.
         */
        post: operations["leaveOrganization"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/organizations/{id}/invites": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List an organization's open invites */
        get: operations["listMemberInvites"];
        put?: never;
        /**
         * Invite someone to an organization
         * @description It replaces an earlier invite to that address.
         */
        post: operations["inviteMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/organizations/{id}/invites/{inviteId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Withdraw an invite */
        delete: operations["withdrawMemberInvite"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/organizations/{id}/assets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Move your personal assets into your organization
         * @description All of them move or none does. An asset under a live license answers 409. It cannot be undone.
         */
        post: operations["moveAssets"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/logos/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Follow an account's logo link */
        get: operations["getLogo"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api-keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the account's API keys
         * @description Revoked keys are left out.
         */
        get: operations["listApiKeys"];
        put?: never;
        /**
         * Make an API key
         * @description It belongs to the account that you act as. Without `expiresAt` it lasts until it is revoked.
         */
        post: operations["createApiKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/api-key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Describe the API key that makes this call */
        get: operations["getCurrentApiKey"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api-keys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke an API key
         * @description It stops at once, and so do the links that were made with it.
         */
        delete: operations["revokeApiKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the account's webhooks */
        get: operations["listWebhooks"];
        put?: never;
        /**
         * Add a webhook
         * @description It belongs to the account that you act as, and is sent the events that happen from now on. An account holds up to 10.
         */
        post: operations["createWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/webhooks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a webhook */
        get: operations["getWebhook"];
        put?: never;
        post?: never;
        /**
         * Delete a webhook
         * @description Its delivery log goes with it.
         */
        delete: operations["deleteWebhook"];
        options?: never;
        head?: never;
        /**
         * Change, pause or resume a webhook
         * @description Deliveries that still wait go to the new `url`.
         */
        patch: operations["updateWebhook"];
        trace?: never;
    };
    "/webhooks/{id}/secret": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace a webhook's secret
         * @description During the overlap, deliveries are signed with this secret and the one before it. Any older one stops at once.
         */
        post: operations["rotateWebhookSecret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/webhooks/{id}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a test event
         * @description Sends `webhook.test` once, and waits for the answer. A paused webhook gets 409.
         */
        post: operations["testWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/webhooks/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Queue the failed deliveries again
         * @description Each is tried for another three days. Test events are left out.
         */
        post: operations["retryWebhookDeliveries"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/webhooks/{id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a webhook's deliveries
         * @description A delivery is kept for 30 days after its last change.
         */
        get: operations["listWebhookDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/webhooks/{id}/deliveries/{deliveryId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a delivery with its requests and answers */
        get: operations["getWebhookDelivery"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/webhooks/{id}/deliveries/{deliveryId}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a delivery again
         * @description Sends the same id and body once, and waits for the answer. A paused webhook gets 409.
         */
        post: operations["replayWebhookDelivery"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/files/upload": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload a file
         * @description Put the `path` that it answers into an asset or a contract. An upload that is not used within 24 hours is deleted. A file over a limit gets 413, with the code `too-large` or `storage-limit`. Send large files to `/files/uploads`.
         */
        post: operations["uploadFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/files/uploads": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a resumable upload
         * @description The endpoint for any tus 1.0.0 client. The whole size counts against the account's limit at once, so a file that does not fit is refused before it is sent. When all bytes have arrived, call `finish`.
         */
        post: operations["createUpload"];
        delete?: never;
        /** Ask what the tus server can do */
        options: operations["describeUploads"];
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/files/uploads/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Cancel an unfinished upload
         * @description Deletes its bytes and frees its room in the account.
         */
        delete: operations["cancelUpload"];
        options?: never;
        /**
         * Ask where to resume an upload
         * @description There is no GET, because these bytes have not been checked.
         */
        head: operations["getUploadOffset"];
        /**
         * Send bytes of an upload
         * @description If the connection is cut, the bytes that arrived are kept. An offset other than the server's gets 409.
         */
        patch: operations["appendToUpload"];
        trace?: never;
    };
    "/files/uploads/{id}/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the state of a resumable upload */
        get: operations["getUploadStatus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/files/uploads/{id}/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Finish a resumable upload
         * @description Answers at once. Repeat it until `status` is `Finished`; `file` is then what `POST /files/upload` would have answered. After a 5xx the bytes are still there, and the next call tries again.
         */
        post: operations["finishUpload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/files/usage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the account's use of storage */
        get: operations["getStorageUsage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/files/media/{mediaId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a link to a file of an asset that you own */
        get: operations["getOwnedMediaLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/files/asset/{assetId}/media/{mediaId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a link to an asset's file
         * @description For its owner, and for a licensee with `production` entitlement.
         */
        get: operations["getAssetMediaLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/files/v2/licenses/{licenseId}/media/{mediaId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a link to a licensed file
         * @description Needs `evaluation` or `production` entitlement. An evaluation copy is the original file.
         */
        get: operations["getLicensedMediaLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/files/multi/prepare": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start packing licensed assets into a ZIP
         * @description It holds the licensed version of each asset's files, the credits and the terms. Every asset needs `evaluation` or `production` entitlement. A download holds up to 10,000 files and 50 GB, and is kept for 24 hours.
         */
        post: operations["prepareDownload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/files/multi/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the progress of a download */
        get: operations["getPreparedDownload"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/files/multi/{id}/download": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a link to a download that is Ready
         * @description Entitlement to every asset in it is checked now, and again when the link is used. One that is not Ready gets 409.
         */
        get: operations["getPreparedDownloadLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/files/content/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a signed link
         * @description Takes a Range header. The access behind the link is checked again, so a revocation stops it at once.
         */
        get: operations["downloadFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/files/previews/{mediaId}/{size}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a preview link
         * @description The link carries a signature unless the asset is Public.
         */
        get: operations["getPreview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/files/clips/{mediaId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a clip link
         * @description The link carries a signature unless the asset is Public. Takes a Range header.
         */
        get: operations["getClip"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/files/metadata": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the captions in an uploaded picture
         * @description Its title, description, keywords and credit, from XMP or IPTC. The file is scanned first, so this answers 503 while the scanner is away.
         */
        get: operations["getEmbeddedMetadata"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/files/asset/{assetId}/media/{mediaId}/entries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the files in a ZIP
         * @description For whoever may see the asset.
         */
        get: operations["listArchiveEntries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/set": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create or update an asset
         * @description Creates when `id` is absent or new. The asset is Pending while its files are checked, then Published or Rejected. Others see it once it is both Published and Public.
         */
        post: operations["setAsset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/lookup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Find your assets by id, external id or file hash
         * @description Lets an uploader skip what is already here. It finds archived, Pending and Rejected assets too.
         */
        post: operations["lookupAssets"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/match": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Find the assets that a picture, sound or video was copied from
         * @description Searches the listed Public assets and your own. An empty list means that all that could be seen there was compared, and nothing matched. A long recording can take minutes.
         */
        post: operations["matchAssets"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get an asset */
        get: operations["getAsset"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/{id}/visibility": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a Published asset Public or Private
         * @description Making it Private stops new requests. Its licensees keep what they were granted.
         */
        post: operations["setAssetVisibility"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the marketplace, newest first */
        get: operations["listAssets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/all": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get several assets at once
         * @description Answers in the order asked. An asset that does not exist, or that you may not see, is left out.
         */
        get: operations["listAssetsByIds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/search/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search the marketplace
         * @description Finds Published, Public assets, 12 to a page by default.
         */
        get: operations["searchAssets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/search/project": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search for assets to add to a project
         * @description The marketplace without your own assets, 100 to a page by default.
         */
        get: operations["searchProjectAssets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/search/owned": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Search the assets that you own */
        get: operations["searchOwnedAssets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/search/owners": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the owners of Public assets */
        get: operations["listAssetOwners"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/search/properties": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the properties to filter by
         * @description Those that hold an asset of the marketplace, or one of yours.
         */
        get: operations["listAssetProperties"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/frontend/pages/assets/licensed/ids": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the ids of the assets that you have licensed
         * @description Every Approved asset of your Tentative and Active licenses, once, unless it is suspended.
         */
        get: operations["listLicensedAssetIds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/properties": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your properties
         * @description All of them, by name. An account has up to 500.
         */
        get: operations["listProperties"];
        put?: never;
        /**
         * Create a property
         * @description An asset joins it through `propertyId`.
         */
        post: operations["createProperty"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/properties/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change a property */
        put: operations["updateProperty"];
        post?: never;
        /** Delete an empty property */
        delete: operations["deleteProperty"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/search/properties/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a property
         * @description Others than its owner see it only while it holds an asset that they may see.
         */
        get: operations["getProperty"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tos/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your terms of service
         * @description All of them, by name. An account makes up to 100.
         */
        get: operations["listTermsOfService"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tos/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get terms of service
         * @description The id `default` gives the evaluation terms that every license starts with. An account's own terms are visible to it, to whoever may see an asset that uses them, and to a licensee that has accepted them.
         */
        get: operations["getTermsOfService"];
        put?: never;
        post?: never;
        /**
         * Delete unused terms of service
         * @description With all their revisions. Terms that an asset or a preset uses, or that a licensee has ever accepted, get 409.
         */
        delete: operations["deleteTermsOfService"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/terms/{assetId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the terms to accept before licensing an asset
         * @description The asset's own terms of service if it has any, or else the default terms.
         */
        get: operations["getAssetTermsOfService"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tos/{id}/revisions/{revision}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get one revision of terms of service
         * @description A revision never changes, so this is the text that was accepted.
         */
        get: operations["getTermsRevision"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tos": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create terms of service
         * @description An asset takes them through `terms.tosId`.
         */
        post: operations["createTermsOfService"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tos/{id}/revisions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Revise terms of service
         * @description New content makes a new revision. A new name alone does not.
         */
        post: operations["reviseTermsOfService"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/terms-presets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your saved terms
         * @description All of them, by name. An account has up to 100.
         */
        get: operations["listTermsPresets"];
        put?: never;
        /**
         * Save terms as a preset
         * @description To apply it, pass its `terms` when you save an asset.
         */
        post: operations["createTermsPreset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/terms-presets/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a preset
         * @description Assets that were made with it keep their terms.
         */
        delete: operations["deleteTermsPreset"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/terms-defaults": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the account's defaults for new assets */
        get: operations["getTermsDefaults"];
        /** Set the account's defaults for new assets */
        put: operations["setTermsDefaults"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/{id}/like": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Like an asset
         * @description Liking it again changes nothing. Only an asset in the marketplace can be liked.
         */
        put: operations["likeAsset"];
        post?: never;
        /**
         * Take back your like
         * @description Works even if the asset has since left the marketplace.
         */
        delete: operations["unlikeAsset"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/discovery/liked": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the assets that you like */
        get: operations["listLikedAssets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/discovery/popular": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the most liked and licensed assets */
        get: operations["listPopularAssets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/discovery/trending": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the assets most liked and licensed of late
         * @description A like or a license loses half its weight every seven days.
         */
        get: operations["listTrendingAssets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/discovery/followed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the assets of the owners and properties that you follow */
        get: operations["listFollowedAssets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/communities": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List owners or properties with assets in the marketplace
         * @description There are no properties while the `view_properties` flag is off.
         */
        get: operations["listCommunities"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/communities/{kind}/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get an owner or a property as a community */
        get: operations["getCommunity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/communities/{kind}/{id}/follow": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Follow an owner or a property
         * @description Following it again changes nothing. A person follows up to 1,000 of each kind, and not their own.
         */
        put: operations["followCommunity"];
        post?: never;
        /** Stop following an owner or a property */
        delete: operations["unfollowCommunity"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/project": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Create a project */
        post: operations["createProject"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/project/list/licensee": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the projects that you own */
        get: operations["listLicenseeProjects"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/project/list/licensor": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the projects that license from you */
        get: operations["listLicensorProjects"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/project/list/asset": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your projects that hold an asset */
        get: operations["listAssetProjects"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/project/list/csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a link to your projects as CSV
         * @description It has what the list has with the same filters, up to 10,000 rows.
         */
        get: operations["getProjectsCsvLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/project/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change a project
         * @description The use case is fixed while the project has a live license.
         */
        put: operations["updateProject"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/project/{id}/detail": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a project with its licenses */
        get: operations["getProject"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/project/{id}/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Hide, archive or restore a project
         * @description For its creator or a licensor. It changes only the lists of the caller's account: the licenses go on, and the other parties are not told.
         */
        put: operations["setProjectStatus"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/project/{id}/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Submit a prototype or build link
         * @description A link may be added in any phase. Each licensor reviews it when its license reaches that phase.
         */
        post: operations["addProjectLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/project/{id}/link/{linkId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a link
         * @description A prototype link can be removed while a live license is in Prototype, or none is live. A build link can be removed while one is in Development. A review that judged it keeps its copy.
         */
        delete: operations["removeProjectLink"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/license": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Request a license for one asset
         * @description Creates a project and its license, accepts the terms and adds the asset: all of it or nothing. While that license is live, the same request answers it again and creates nothing. An API key also needs `projects:write`.
         */
        post: operations["createLicenseRequest"];
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change a request's description or schedule
         * @description The use case is fixed while the license is live, and accepted terms stay accepted.
         */
        patch: operations["updateLicenseRequest"];
        trace?: never;
    };
    "/license/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a license with its documents and events */
        get: operations["getLicenseRequest"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/license/{id}/description": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change a request's description */
        patch: operations["setLicenseRequestDescription"];
        trace?: never;
    };
    "/license/{id}/milestone/{milestoneId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Submit, approve or deny a milestone
         * @description A submission replaces the project's newest link of that type, and answers a denial. It may be made ahead of its phase. Settling a milestone is the review of its phase.
         */
        patch: operations["saveMilestone"];
        trace?: never;
    };
    "/license/{id}/upload": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a license's documents */
        get: operations["listLicenseUploads"];
        put?: never;
        /**
         * File a contract, and get a link to it
         * @description As `licenses.addContract`, with the same checks. The contract is named after its file.
         */
        post: operations["registerLicenseDocument"];
        delete?: never;
        options?: never;
        head?: never;
        /**
         * File a contract, and get the license
         * @description As `licenses.addContract`, with the same checks. The contract is named after its file.
         */
        patch: operations["addLicenseUpload"];
        trace?: never;
    };
    "/license/{id}/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a link to a license's newest contract */
        get: operations["getLicensePreviewLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/frontend/pages/license-request/init": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Load what is needed to request an asset
         * @description An API key also needs `assets:read`.
         */
        get: operations["getRequestInitPage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/frontend/pages/license-request/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Load a request with its asset
         * @description For either party. An API key also needs `assets:read`.
         */
        get: operations["getRequestEditPage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a license between a project and an owner
         * @description It starts empty, Tentative and in Prototype. Accept the terms, then add assets. A project has one live license at most with each licensor.
         */
        post: operations["createLicense"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Find licenses by project, licensor and status */
        post: operations["searchLicenses"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/inbox": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what waits for you
         * @description An item leaves when it is answered or withdrawn, or when its license ends.
         */
        get: operations["listLicenseInbox"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/party/{party}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your licenses as licensor or licensee */
        get: operations["listLicenses"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/party/{party}/csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a link to your licenses as CSV
         * @description It has what the list has with the same filters and sort, up to 10,000 rows.
         */
        get: operations["getLicensesCsvLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a license */
        get: operations["getLicense"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/terms-of-use/{termsId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Accept terms of use
         * @description Records the revision, the person and the time. The id `default` accepts the default terms. Any other terms must be the licensor's own.
         */
        put: operations["acceptLicenseTerms"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/asset/{assetId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Add an asset to a license
         * @description Freezes the asset's terms, version and file hashes. In Prototype it is Approved at once, unless its terms ask for approval or this licensor has revoked a license or an asset of yours. In later phases it is Pending. After contract approval, approving it amends the license.
         */
        put: operations["addLicenseAsset"];
        post?: never;
        /**
         * Take an asset off a license
         * @description After contract approval, taking an Approved asset off is an amendment.
         */
        delete: operations["removeLicenseAsset"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/asset/{assetId}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Approve or deny a Pending asset */
        post: operations["reviewLicenseAsset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/asset/{assetId}/revoke": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Revoke one asset
         * @description For the licensor, in any phase, and final. Revoking the last Approved or Pending asset revokes the license.
         */
        post: operations["revokeLicenseAsset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/schedule": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change the schedule
         * @description Either party may, until contract approval; after it, propose an amendment. The licensor's change waits for the licensee to accept it. A licensee's change that names the current `revision` also accepts what the licensor had changed in the schedule.
         */
        patch: operations["changeLicenseSchedule"];
        trace?: never;
    };
    "/licenses/v2/{id}/schedule/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept the licensor's schedule and contract
         * @description The licensee agrees to what `awaitingLicensee` lists. Until then the contract cannot be approved.
         */
        post: operations["acceptLicenseSchedule"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/extend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give more time before contract approval
         * @description For the licensor. Once the term runs, a longer one is an amendment.
         */
        post: operations["extendLicense"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/amendments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a license's amendments
         * @description Newest first.
         */
        get: operations["listAmendments"];
        put?: never;
        /**
         * Propose an amendment, a renewal or a successor
         * @description Either party proposes and the other decides. A license has one open proposal at a time. Nothing changes until it is accepted.
         */
        post: operations["proposeAmendment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/amendments/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * See what an amendment would change
         * @description Proposes nothing. It is refused where the proposal would be, except that the terms of service of added assets need not be accepted yet.
         */
        post: operations["previewAmendment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/amendments/{amendmentId}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept an amendment
         * @description For the party that did not propose it. It takes effect at once, unless it conflicts with an exclusive grant.
         */
        post: operations["acceptAmendment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/amendments/{amendmentId}/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decline an amendment
         * @description For the party that did not propose it.
         */
        post: operations["declineAmendment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/amendments/{amendmentId}/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Withdraw an amendment
         * @description For the party that proposed it.
         */
        post: operations["withdrawAmendment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/locations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a license's locations
         * @description Newest first.
         */
        get: operations["listLocations"];
        put?: never;
        /**
         * Declare where you publish under a license
         * @description For the licensee. It counts once the licensor accepts it. A license can have 100 that are Proposed or Accepted.
         */
        post: operations["declareLocation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/locations/{locationId}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept a location
         * @description For the licensor. Copies there are authorized while the license gives production entitlement.
         */
        post: operations["acceptLocation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/locations/{locationId}/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decline a location
         * @description For the licensor, while it is Proposed.
         */
        post: operations["declineLocation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/locations/{locationId}/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Withdraw a location
         * @description For either party once it is Accepted, and for the licensee before. The license itself is not changed.
         */
        post: operations["withdrawLocation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/comments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Write to the other party
         * @description The comment joins the license's events. It changes nothing, so the revision stays.
         */
        post: operations["commentOnLicense"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approve or deny the current phase
         * @description Approving Contract starts the term. Approving Development makes the license Active.
         */
        post: operations["reviewLicense"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/contract/upload": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * File a contract
         * @description Either party files a PDF of up to 50 MB, until contract approval. The newest one is reviewed. It is scanned for malware first: while the scanner is away the answer is 503, and the same `path` can be sent again.
         */
        post: operations["addContract"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/contract/{contractId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Withdraw a contract that you filed */
        delete: operations["removeContract"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/contract/{contractId}/url": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a link to a contract */
        get: operations["getContractLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Revoke or cancel a license
         * @description Final. Downloads and entitlements stop at once.
         */
        patch: operations["setLicenseStatus"];
        trace?: never;
    };
    "/licenses/v2/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a license's history */
        get: operations["listLicenseEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/{id}/availability": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Ask where and when an asset can still be granted
         * @description For each use case, the grants that meet the platforms, territories and dates that are asked about. It names no licensee, does not tell a license from a hold, and reserves nothing.
         */
        get: operations["listAssetAvailability"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/{id}/holds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List an asset's holds
         * @description For its owner. Those that have ended stay listed until they are released.
         */
        get: operations["listHolds"];
        put?: never;
        /**
         * Record a deal that was made elsewhere
         * @description It counts as a grant, so it gets 409 where it would meet another and either is exclusive.
         */
        post: operations["createHold"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/{id}/holds/{holdId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Replace a hold
         * @description It is checked as a new one is.
         */
        put: operations["updateHold"];
        post?: never;
        /** Release a hold */
        delete: operations["releaseHold"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/offers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the offers that you have sent or received */
        get: operations["listOffers"];
        put?: never;
        /**
         * Offer assets to one account
         * @description The recipient can open the assets, Private ones too, and add them to a license, which accepts the offer. Without `recipient` the answer holds a single-use link.
         */
        post: operations["createOffer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/offers/lookup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * See who sent an offer's link
         * @description This does not use the link up, and shows no asset.
         */
        post: operations["lookupOffer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/offers/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Claim an offer's link
         * @description The account that you act as becomes the recipient, and the link stops working for all others.
         */
        post: operations["claimOffer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/offers/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get an offer */
        get: operations["getOffer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/offers/{id}/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decline an offer
         * @description For its recipient, who loses the access that it gave.
         */
        post: operations["declineOffer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/offers/{id}/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Withdraw an offer
         * @description For its owner. The access that it gave ends at once. Assets that are already on a license stay there.
         */
        post: operations["withdrawOffer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/{id}/derivation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get what an asset needs from its parent's owner
         * @description For the asset's owner.
         */
        get: operations["getDerivation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/derivative-approvals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List requests to approve a derivative */
        get: operations["listDerivativeApprovals"];
        put?: never;
        /**
         * Ask the parent's owner to approve a derivative
         * @description It needs a live license to the parent. That owner can open the derivative while the request waits or is Approved.
         */
        post: operations["requestDerivativeApproval"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/derivative-approvals/{id}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approve or deny a derivative
         * @description For the parent's owner. Approval does not make it Public: its owner does that.
         */
        post: operations["reviewDerivative"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/derivative-approvals/{id}/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Withdraw a request or an approval
         * @description The derivative's owner withdraws a request that waits. The parent's owner withdraws an approval, which turns the derivative Private.
         */
        post: operations["withdrawDerivativeApproval"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/apps/create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Generate a trace key
         * @description One for each project and environment. The secret is in this answer only.
         */
        post: operations["createTraceKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/apps/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a project's trace keys */
        get: operations["listTraceKeys"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/apps/{applicationId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Rename a trace key, or regenerate a Build secret */
        put: operations["updateTraceKey"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/apps/{applicationId}/replace": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace a leaked or lost secret
         * @description The old secret and its tokens stop at once, and the client id stays. For a Launch key, the licensor of each live license is told, with the reason.
         */
        post: operations["replaceTraceKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/apps/{applicationId}/disable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Disable a trace key
         * @description Its secret and its tokens stop at once.
         */
        post: operations["disableTraceKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/apps/{applicationId}/enable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Enable a trace key again
         * @description Its secret works again. Tokens from before it was disabled do not.
         */
        post: operations["enableTraceKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/oauth/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Trade a trace key for a token
         * @description The OAuth 2.0 client-credentials grant.
         */
        post: operations["createTraceToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/oauth/metadata": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Describe the token endpoint to OAuth libraries
         * @description They find it at `/.well-known/oauth-authorization-server`, outside the base path.
         */
        get: operations["getOAuthMetadata"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/trace/grants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get signed grants that a shipped product checks offline
         * @description Each call signs new ones. A grant lasts 7 days, and never past its license's `expiresAt`.
         */
        get: operations["listGrants"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/trace/jwks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the public keys that check offline grants
         * @description Also at `/.well-known/jwks.json`, outside the base path. Pages of any origin may read it.
         */
        get: operations["getGrantKeySet"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/trace/entitlements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check what the project may use now
         * @description Never cached.
         */
        get: operations["listEntitlements"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/trace/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report usage and revenue
         * @description Answers once the events are committed. Each id counts once, so a batch is safe to send again.
         */
        post: operations["reportTraceEvents"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/trace-events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a project's reported events, latest first
         * @description A licensor sees an event only if it names its asset or bills under its license.
         */
        get: operations["listTraceEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/trace-events/csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a link to a project's reported events as CSV
         * @description It has all that the list would show, oldest first. More than 1,000,000 events get 409.
         */
        get: operations["getTraceEventsCsvLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/trace-events/voids": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a project's voids, newest first
         * @description A licensor sees only voids that took an event which it may see.
         */
        get: operations["listTraceEventVoids"];
        put?: never;
        /**
         * Void events that were reported by mistake
         * @description They stop counting for good, and their ids stay taken. The licensors who can see them are told. A selection that takes no event, or more than 1,000,000, gets 409.
         */
        post: operations["voidTraceEvents"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/trace-events/voids/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * See how much a void would take
         * @description It changes nothing.
         */
        post: operations["previewTraceEventVoid"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/revenue-imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a project's imports, newest first
         * @description Only its creator sees them.
         */
        get: operations["listRevenueImports"];
        put?: never;
        /**
         * Import revenue from a spreadsheet
         * @description Stores all of its new rows or none, as `Launch` events by default. A file with a bad row gets 400, unless `skipRejected` is set. Rows that are already counted are left alone, so a file is safe to send again.
         */
        post: operations["createRevenueImport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/revenue-imports/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * See how a spreadsheet would be imported
         * @description It changes nothing.
         */
        post: operations["previewRevenueImport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/revenue-imports/template": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a link to a CSV file to fill in
         * @description It has the headings that need no mapping.
         */
        get: operations["getRevenueTemplateLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/totals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the usage and revenue reported under a license */
        get: operations["getLicenseTotals"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reports/{party}/activity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get usage over time and by asset, project, platform and territory
         * @description A licensor's figures cover the events that name its assets. A licensee's cover all of its projects' events.
         */
        get: operations["getActivityReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reports/{party}/activity/csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a link to one table of the activity report as CSV
         * @description It has every row, however many the report shows.
         */
        get: operations["getActivityReportCsvLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reports/{party}/revenue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get revenue over time and by asset, project, platform, territory and license
         * @description A licensor's figures cover the events that name its assets or bill under its licenses. A licensee's cover all of its projects' events. Currencies are never added or converted.
         */
        get: operations["getRevenueReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reports/{party}/revenue/csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a link to one table of the revenue report as CSV
         * @description It has every row, however many the report shows. Amounts are in major units, such as 12.34.
         */
        get: operations["getRevenueReportCsvLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/grant-keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the keys that sign offline grants */
        get: operations["listGrantKeys"];
        put?: never;
        /**
         * Start signing offline grants with a new key
         * @description The old key stays published until its grants have lapsed.
         */
        post: operations["rotateGrantKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/grant-keys/{id}/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stop publishing a compromised key
         * @description Its grants fail wherever the keys are fetched again. If it is the one that signs, a new key takes over.
         */
        post: operations["withdrawGrantKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/setup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check how the deployment is set up */
        get: operations["getSetup"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/setup/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop greeting operators with the checklist */
        post: operations["finishSetup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/setup/test-mail": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a test mail to yourself
         * @description It is sent at once, so the answer holds the mail server's error, if any.
         */
        post: operations["sendTestMail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/seats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the seat limit and the seats in use */
        get: operations["getSeats"];
        /**
         * Set the seat limit
         * @description A limit below the seats in use removes nobody. Invites admit whatever the limit.
         */
        put: operations["setSeatLimit"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/waitlist": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the waitlist, oldest first */
        get: operations["listWaitlist"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/waitlist/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take an address off the waitlist */
        delete: operations["removeFromWaitlist"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/waitlist/{id}/admit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Admit from the waitlist
         * @description A verified user is admitted and told by mail. Any other address gets an invite.
         */
        post: operations["admitFromWaitlist"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/invites": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the open invites that operators sent */
        get: operations["listPlatformInvites"];
        put?: never;
        /**
         * Invite someone to the platform
         * @description It replaces an earlier invite to that address.
         */
        post: operations["inviteToPlatform"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/invites/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Withdraw an invite */
        delete: operations["withdrawPlatformInvite"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/accounts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Search users and organizations */
        get: operations["searchAccounts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/accounts/{id}/disable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Disable an account
         * @description Its sign-ins, tokens and keys stop at once, and its assets take no new requests. Its licensees keep their rights.
         */
        post: operations["disableAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/accounts/{id}/enable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Enable an account again */
        post: operations["enableAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/accounts/{id}/two-step": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Turn off a user's two-step sign-in
         * @description For someone who has lost both their app and their recovery codes. It ends their logins and mails them. An operator cannot do this to their own account.
         */
        delete: operations["resetTwoStep"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/accounts/{id}/role": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Give or take the operator's role
         * @description One operator always remains.
         */
        put: operations["setPlatformRole"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/flags": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change the feature flags
         * @description Flags that are left out stay as they are. Any call, even an empty one, marks the flags as reviewed.
         */
        patch: operations["updateFlags"];
        trace?: never;
    };
    "/operator/use-cases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Replace the list of use cases
         * @description Assets and projects keep a use case that is no longer listed.
         */
        put: operations["setUseCases"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/terms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Publish a new revision of the default terms
         * @description What was accepted before stays as it was.
         */
        put: operations["reviseDefaultTerms"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/failed-jobs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the jobs that failed for good */
        get: operations["listFailedJobs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/failed-jobs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Dismiss a failed job */
        delete: operations["dismissFailedJob"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/failed-jobs/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Run a failed job again */
        post: operations["retryFailedJob"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/flagged-uploads": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the uploads that match another owner's asset */
        get: operations["listFlaggedUploads"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/flagged-uploads/{id}/dismiss": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Dismiss a flagged upload
         * @description Neither owner is told.
         */
        post: operations["dismissFlaggedUpload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/flagged-uploads/{id}/reopen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reopen a dismissed flagged upload */
        post: operations["reopenFlaggedUpload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/analytics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the daily counts of visits, sign-ins and page views */
        get: operations["getAnalytics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/visits": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Count a visit or a page view
         * @description It adds one to a daily total. Nothing about the caller is stored.
         */
        post: operations["countVisit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the account's events in order
         * @description The events that webhooks send, with the same ids and bodies, as far as your permissions reach. It holds all that had happened when you asked. An event never appears before one that you have already read, so the last `position` is all that you need to keep. Events are kept for as long as the account, so no position is too old. One that the log has not reached, as after a backup was restored, gets 409.
         */
        get: operations["listAccountEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/events/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow changes as they happen
         * @description Server-sent events about the account that you act as, and about you, as far as your permissions reach. Each message's `id` is its position. The first has an `id` and no data, and says where the stream starts. A comment is sent every 15 seconds. The stream ends when the token expires or loses its access. A user may hold 10 streams.
         */
        get: operations["streamEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/notifications": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your notifications
         * @description Newest first, for your personal account and your organization alike.
         */
        get: operations["listNotifications"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/notifications/unread": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count your unread notifications */
        get: operations["getUnreadCount"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/notifications/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark all your notifications as read */
        post: operations["markAllNotificationsRead"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/notifications/{id}/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark a notification as read */
        post: operations["markNotificationRead"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/notification-preferences": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List which kinds also come by mail */
        get: operations["listNotificationPreferences"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/notification-preferences/{kind}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Choose whether a kind also comes by mail */
        put: operations["setNotificationPreference"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/findings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the account's findings */
        get: operations["listFindings"];
        put?: never;
        /**
         * Record a finding
         * @description If a finding already names one of these assets at this address, that one is brought up to date instead. An account holds up to 50,000.
         */
        post: operations["createFinding"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/findings/summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count the findings */
        get: operations["getFindingSummary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/findings/csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a link to the findings as CSV
         * @description The file can be imported again.
         */
        get: operations["getFindingsCsvLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/findings/scan": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Search an address or a file for the account's assets, and record the copies
         * @description Each copy with the verdict `match` becomes a finding, or brings a known one up to date.
         */
        post: operations["scanForFindings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/findings/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import findings from a spreadsheet
         * @description A row for a known copy brings its finding up to date, so a second import changes nothing.
         */
        post: operations["importFindings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/findings/import/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** See what importing a spreadsheet would change */
        post: operations["previewFindingImport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/findings/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a finding */
        get: operations["getFinding"];
        put?: never;
        post?: never;
        /**
         * Delete a finding and its evidence
         * @description A later scan or watch can find the copy again. Dismiss a finding to keep it away. One that has a takedown notice cannot be deleted.
         */
        delete: operations["deleteFinding"];
        options?: never;
        head?: never;
        /**
         * Change a finding
         * @description It gets 409 if another finding names one of its assets at its address.
         */
        patch: operations["updateFinding"];
        trace?: never;
    };
    "/findings/{id}/dismiss": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Dismiss a finding
         * @description It stays dismissed when it is seen again.
         */
        post: operations["dismissFinding"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/findings/{id}/reopen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reopen a dismissed finding */
        post: operations["reopenFinding"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/findings/{id}/override": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Override a finding's verdict
         * @description It holds whatever becomes of the licenses, until it is cleared or the address changes.
         */
        put: operations["overrideFinding"];
        post?: never;
        /** Let the licenses decide again */
        delete: operations["clearFindingOverride"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/findings/{id}/evidence": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a link to a finding's evidence */
        get: operations["getFindingEvidenceLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/findings/{id}/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Follow a `contentPreview` link */
        get: operations["getFindingPreview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/watches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the account's watches */
        get: operations["listWatches"];
        put?: never;
        /**
         * Watch a page, a feed or a sitemap
         * @description It is checked at once, and then daily unless you say otherwise. Copies of your assets become findings. An account holds up to 100.
         */
        post: operations["createWatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/watches/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a watch */
        get: operations["getWatch"];
        put?: never;
        post?: never;
        /**
         * Delete a watch
         * @description Its findings stay.
         */
        delete: operations["deleteWatch"];
        options?: never;
        head?: never;
        /** Change, pause or resume a watch */
        patch: operations["updateWatch"];
        trace?: never;
    };
    "/watches/{id}/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check a watch now
         * @description All of its pages are looked at again, in the background. A paused watch gets 409.
         */
        post: operations["checkWatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/findings/{id}/revoke": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Revoke what authorizes a finding
         * @description It revokes on every license that authorizes the assets at this place, or on none, and cannot be undone. With `assetId` it is for that asset alone.
         */
        post: operations["revokeFinding"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/findings/{id}/revoke/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See what revoking a finding would end */
        get: operations["previewFindingRevocation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/findings/{id}/offers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Offer a license to whoever published a copy
         * @description The answer holds a single-use link, which Licet does not send. A license that takes the offer up gets the finding's address as a Proposed location.
         */
        post: operations["offerFindingLicense"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/findings/{id}/takedown-draft": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See what a takedown notice for a finding would start from
         * @description The sender is that of your last notice, and the recipient that of the last notice for the same site.
         */
        get: operations["getTakedownDraft"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/findings/{id}/takedowns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Prepare a takedown notice for a finding
         * @description Licet neither signs nor sends it. Answers 409 for a finding that is authorized or has no address.
         */
        post: operations["prepareTakedown"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/takedowns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the account's takedown notices */
        get: operations["listTakedowns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/takedowns/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a takedown notice */
        get: operations["getTakedown"];
        put?: never;
        post?: never;
        /** Delete a notice that was never sent */
        delete: operations["deleteTakedown"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/takedowns/{id}/steps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Record what became of a notice
         * @description `date` is the day on which it happened, by default today in UTC. A step cannot be changed or removed.
         */
        post: operations["addTakedownStep"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/takedowns/{id}/url": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a link to a notice as a file */
        get: operations["getTakedownNoticeLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ledger": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the chain, registry and signer */
        get: operations["getLedger"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ledger/records/{hash}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Look up a Trace ID */
        get: operations["getLedgerRecord"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/certificate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a license's signed, anchored record
         * @description Answers 409 until a record of the license is confirmed on the chain.
         */
        get: operations["getLicenseCertificate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/records": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a license's ledger records */
        get: operations["listLicenseRecords"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/{id}/records": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List an asset's ledger records
         * @description For its owner. Each published version has one.
         */
        get: operations["listAssetRecords"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ledger/records/{hash}/certificate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the certificate of any one record
         * @description For the license's parties, or the asset's owner. Answers 409 until the record is confirmed on the chain.
         */
        get: operations["getRecordCertificate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ledger/records/{hash}/certificate/url": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a link to a record's certificate, as a file
         * @description For the license's parties, or the asset's owner. Answers 409 until the record is confirmed on the chain.
         */
        get: operations["getCertificateLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ledger/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check a certificate
         * @description A certificate that does not hold is answered with 200 too. The file is not kept.
         */
        post: operations["verifyCertificate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/chain": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See how records are reaching the chain */
        get: operations["getChainStatus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/royalties": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a license's balances, draft statements and threshold progress */
        get: operations["getLicenseRoyalties"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/statements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a license's statements
         * @description The newest month first.
         */
        get: operations["listStatements"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/statements/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Confirm that a month is fully reported
         * @description For the licensee, once the month or the license has ended, also if there was no revenue. It issues the month's statements at once. If they are already issued they stay as they are, and the confirmation is noted. Confirming again changes nothing.
         */
        post: operations["confirmMonth"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/payments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a license's payments
         * @description The latest to be recorded first, with those that were reversed.
         */
        get: operations["listPayments"];
        put?: never;
        /**
         * Record a payment
         * @description For the licensor, from contract approval on, also after the license has ended. It may be more or less than is due. No money moves.
         */
        post: operations["recordPayment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/payments/{paymentId}/reverse": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reverse a payment that was recorded by mistake */
        post: operations["reversePayment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/statements/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a statement */
        get: operations["getStatement"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/statements/{id}/pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a link to a statement as a PDF */
        get: operations["getStatementPdfLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/statements/{id}/csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a link to a statement as CSV */
        get: operations["getStatementCsvLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/royalties": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a month across all your licenses
         * @description It has each license with a statement or a draft for the month, and each that still owes for an earlier one. An account with more than 10,000 licenses under contract gets 413.
         */
        get: operations["getMonthClose"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/royalties/csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a link to a month across all your licenses as CSV */
        get: operations["getMonthCloseCsvLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/schedule-a": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a link to the Schedule A, as a PDF
         * @description It states the parties, the project, the schedule and the assets as they stand now.
         */
        get: operations["getScheduleALink"];
        put?: never;
        /**
         * File the Schedule A as the contract
         * @description If the schedule or the assets change afterwards, the contract is marked `Outdated` and cannot be approved.
         */
        post: operations["fileScheduleA"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/odrl": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a license as an ODRL 2.2 agreement
         * @description A policy needs a rule, so a license with no Approved asset gets 409.
         */
        get: operations["getLicenseOdrl"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/odrl/url": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a link to the ODRL agreement as a file */
        get: operations["getLicenseOdrlLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a license's audit trail, newest first
         * @description Both parties get the same trail.
         */
        get: operations["listLicenseAudit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/audit/csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a link to a license's audit trail as CSV
         * @description It has every entry, oldest first, with all that is needed to work out the hashes again.
         */
        get: operations["getLicenseAuditCsvLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/licenses/v2/{id}/audit/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check a license's audit trail
         * @description Works out every hash again, and compares each entry with its seal and its event.
         */
        get: operations["verifyLicenseAudit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your account's audit trail, newest first
         * @description It is for admins, since it covers members and keys too.
         */
        get: operations["listAccountAudit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/audit/csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a link to your account's audit trail as CSV
         * @description It has every entry, oldest first, with all that is needed to work out the hashes again.
         */
        get: operations["getAccountAuditCsvLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/audit/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check your account's audit trail
         * @description Works out every hash again, and compares each entry with its seal and its event.
         */
        get: operations["verifyAccountAudit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/waitlist": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join the waitlist
         * @description Answers alike for any address.
         */
        post: operations["joinWaitlist"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/invites/lookup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * See what a mailed invite offers
         * @description Does not use the token up.
         */
        post: operations["lookupInvite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/invites/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept an invite to your address
         * @description For a user who already has an account. Others pass the token to `POST /auth/register`.
         */
        post: operations["acceptInvite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change many assets at once
         * @description All or nothing: if one cannot take the change, the error names it and none is changed.
         */
        post: operations["editAssets"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/{id}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List an asset's versions
         * @description For its owner, who can download any of them with `GET /files/media/{mediaId}`.
         */
        get: operations["listAssetVersions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/{id}/lineage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get what an asset derives from, and what derives from it */
        get: operations["getAssetLineage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/{id}/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Archive an asset
         * @description It leaves the marketplace and takes no new requests. Nothing is deleted, and its licensees keep what they were granted.
         */
        post: operations["archiveAsset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/assets/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Restore an archived asset */
        post: operations["restoreAsset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/suspensions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the suspended assets */
        get: operations["listSuspendedAssets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/operator/suspensions/{assetId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Suspend an asset
         * @description It leaves the marketplace, and all entitlement to it stops at once.
         */
        put: operations["suspendAsset"];
        post?: never;
        /** Lift a suspension */
        delete: operations["reinstateAsset"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * @description Why a sign-in with a provider ended on the login page, as its `error` parameter.
         * @enum {string}
         */
        SignInFailure: "denied" | "expired" | "unverified-address" | "provider-failed" | "account-disabled" | "rate-limited";
        /**
         * @description What went wrong, for programs. Later releases may add codes.
         * @enum {string}
         */
        ErrorCode: "invalid-request" | "unauthenticated" | "invalid-credentials" | "code-required" | "account-disabled" | "not-admitted" | "invalid-token" | "forbidden" | "not-entitled" | "link-expired" | "not-found" | "method-not-allowed" | "wrong-state" | "stale-revision" | "already-exists" | "submission-missing" | "terms-not-accepted" | "schedule-not-accepted" | "use-case-not-allowed" | "exclusivity-conflict" | "limit-reached" | "idempotency-key-reused" | "request-in-progress" | "unsupported-version" | "too-large" | "storage-limit" | "storage-full" | "unsupported-media-type" | "file-type" | "range-not-satisfiable" | "address-refused" | "dead-link" | "site-error" | "too-slow" | "login-required" | "fetch-disallowed" | "no-media" | "partly-searched" | "rate-limited" | "internal" | "unavailable";
        FieldError: {
            /** @enum {string} */
            in: "body" | "query" | "path" | "header";
            /**
             * @description A JSON Pointer into that part of the request.
             * @example /terms/useCases/0
             */
            pointer: string;
            message: string;
        };
        /** @description RFC 9457 problem details. */
        Problem: {
            /** @example urn:licet:problem:wrong-state */
            type: string;
            /** @example Conflict */
            title: string;
            /** @example 409 */
            status: number;
            detail: string;
            code: components["schemas"]["ErrorCode"];
            /**
             * @description The cause, in words fit to show to a person.
             * @example This license is Revoked, so it can no longer be reviewed.
             */
            message: string;
            /** @description Also sent as `X-Request-Id`, and written on the server's log lines for this request. */
            requestId: string;
            errors?: components["schemas"]["FieldError"][];
        };
        Health: {
            /** @enum {string} */
            status: "ok";
            /** @example 0.1.0 */
            version: string;
        };
        /** @description To sign in with it, send the browser to `GET /auth/providers/{id}`. */
        SignInProvider: {
            /** @enum {string} */
            id: "google" | "oidc";
            /** @example Google */
            label: string;
        };
        /**
         * @description A name from `useCases` in `GET /configuration`.
         * @example Games
         */
        UseCase: string;
        /** @enum {string} */
        AssetType: "Image" | "Audio" | "Video" | "Model" | "Character" | "Item" | "Dataset";
        /** @description The features that the operator switches. */
        Flags: {
            /** @description Shows Create Project and Add to Project. The API works either way. */
            feature_projects: boolean;
            /** @description The types of which new assets can be created. */
            asset_types: components["schemas"]["AssetType"][];
            /** @description Offers the Properties filter in the marketplace. */
            asset_properties: boolean;
            /** @description Shows the pages of properties. */
            view_properties: boolean;
            /** @description The id of the account that the marketplace preselects. */
            default_ip_owner: string | null;
            /** @description Tells an owner when an asset has been processed. */
            feature_atomization_notifications: boolean;
        };
        AssetFormat: {
            type: components["schemas"]["AssetType"];
            /** @description Lower case, without the dot. */
            extensions: string[];
        };
        /** @description What this deployment offers. */
        ServerConfiguration: {
            demo: boolean;
            signInProviders: components["schemas"]["SignInProvider"][];
            useCases: components["schemas"]["UseCase"][];
            flags: components["schemas"]["Flags"];
            /** @description The asset types that can be published, and the files that each takes. */
            assetFormats: components["schemas"]["AssetFormat"][];
            /**
             * @description Whether content match is on. Without ffmpeg, it cannot search sound or video.
             * @enum {string}
             */
            matching: "on" | "pictures-only" | "off";
            limits: {
                /**
                 * Format: int64
                 * @description The largest file that can be uploaded.
                 */
                uploadBytes: number;
                /**
                 * Format: int64
                 * @description The largest upload that can be matched.
                 */
                matchBytes: number;
                /**
                 * Format: int64
                 * @description With a malware scanner, a larger file is always Rejected. The scanner's own settings may allow less.
                 */
                scanBytes?: number;
                /**
                 * Format: int64
                 * @description The most that one account can store.
                 */
                accountBytes: number;
            };
        };
        /**
         * @description Case and surrounding spaces are ignored.
         * @example studio@demo.test
         */
        EmailAddress: string;
        /** Format: password */
        NewPassword: string;
        /** @description The `token` of a link that we mailed. It works once. */
        MailedToken: string;
        Registration: {
            email: components["schemas"]["EmailAddress"];
            password: components["schemas"]["NewPassword"];
            displayName?: string;
            invite?: components["schemas"]["MailedToken"];
        };
        Acknowledgement: {
            message: string;
        };
        /**
         * @description Six digits from the authenticator app, or a recovery code. Each works once.
         * @example 492817
         */
        TwoStepCode: string;
        Credentials: {
            email: components["schemas"]["EmailAddress"];
            /** Format: password */
            password: string;
            code?: components["schemas"]["TwoStepCode"];
        };
        /**
         * @description An opaque, case-sensitive identifier.
         * @example k3Zp8QwN1xRb7TfA
         */
        Id: string;
        /** @enum {string} */
        PlatformRole: "member" | "operator";
        /** @enum {string} */
        AccountType: "User" | "Organization";
        /** @description A user or an organization, as others see it. */
        Account: {
            id: components["schemas"]["Id"];
            type: components["schemas"]["AccountType"];
            username?: string;
            /** @example Northlight Studio */
            displayName: string;
            /**
             * @description A square WebP that needs no token. Resolve it against the server's origin.
             * @example /api/logos/k3Zp8QwN1xRb7TfA
             */
            logoUrl?: string;
        };
        /** @enum {string} */
        OrganizationRole: "admin" | "manager" | "uploader" | "viewer";
        Membership: {
            organization: components["schemas"]["Account"];
            role: components["schemas"]["OrganizationRole"];
        };
        /**
         * @description What the caller may do in the account that it acts as.
         * @enum {string}
         */
        AccountPermission: "assets:read" | "assets:write" | "projects:read" | "projects:write" | "licenses:read" | "licenses:write" | "reports:read" | "keys:manage";
        CurrentUser: {
            uid: components["schemas"]["Id"];
            email: string;
            emailVerified: boolean;
            hasPassword: boolean;
            twoStepEnabled: boolean;
            onWaitlist: boolean;
            username?: string;
            displayName: string;
            /** @description A user without a `role` is not admitted yet, and has no permissions. */
            claims: {
                organization?: components["schemas"]["Id"];
                role?: components["schemas"]["PlatformRole"];
            };
            account: components["schemas"]["Account"];
            membership?: components["schemas"]["Membership"];
            permissions: components["schemas"]["AccountPermission"][];
        };
        Session: {
            /** @description Send it as a Bearer token. */
            accessToken: string;
            /**
             * @description Seconds until the token expires.
             * @example 900
             */
            expiresIn: number;
            user: components["schemas"]["CurrentUser"];
        };
        AccountChoice: {
            accountId: components["schemas"]["Id"];
        };
        MailedTokenInput: {
            token: components["schemas"]["MailedToken"];
        };
        EmailAddressInput: {
            email: components["schemas"]["EmailAddress"];
        };
        PasswordReset: {
            token: components["schemas"]["MailedToken"];
            password: components["schemas"]["NewPassword"];
        };
        ProfileChanges: {
            displayName: string;
        };
        /**
         * Format: password
         * @description Proves who asks. A user without a password must instead have signed in within the last 10 minutes.
         */
        CurrentPassword: string;
        PasswordChange: {
            currentPassword?: components["schemas"]["CurrentPassword"];
            newPassword: components["schemas"]["NewPassword"];
        };
        EmailChange: {
            currentPassword?: components["schemas"]["CurrentPassword"];
            email: components["schemas"]["EmailAddress"];
        };
        /**
         * Format: date-time
         * @description A moment in UTC.
         * @example 2027-03-01T09:30:00.000Z
         */
        Timestamp: string;
        /** @description The SHA-256 of a file's bytes, in lower-case hex. */
        Sha256: string;
        /** @description A short-lived link that needs no Authorization header. Access is checked again when it is used. */
        SignedLink: {
            url: string;
            expiresAt: components["schemas"]["Timestamp"];
            filename: string;
            /** Format: int64 */
            byteSize: number;
            sha256: components["schemas"]["Sha256"];
        };
        AccountClosing: {
            currentPassword?: components["schemas"]["CurrentPassword"];
        };
        /** @description A login that has not ended. */
        Device: {
            id: components["schemas"]["Id"];
            /** @example Firefox on Linux */
            name: string;
            /** @description The network address that it was last seen at. */
            address: string;
            current: boolean;
            createdAt: components["schemas"]["Timestamp"];
            lastSeenAt: components["schemas"]["Timestamp"];
        };
        /** @description How many results match in all, counted up to 1,000. A search of a large catalogue may stop counting sooner. */
        Hits: number;
        /** @description True when more results match than `hits` says. */
        HitsCapped: boolean;
        /** @description Pass it back as `lastId` for the next page. Null on the last page. */
        NextCursor: string | null;
        DeviceList: {
            results: components["schemas"]["Device"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        UsernameInput: {
            /**
             * @description 3 to 30 letters, digits, dots, dashes and underscores. Unique whatever the case.
             * @example northlight
             */
            username: string;
        };
        UsernameAvailability: {
            username: string;
            available: boolean;
        };
        TwoStepCodeInput: {
            code: components["schemas"]["TwoStepCode"];
        };
        /** @description An account at a provider that signs the user in. */
        Identity: {
            id: components["schemas"]["Id"];
            /** @description The provider's label, or its host if it is no longer offered. */
            label: string;
            /** @description The address that it was linked by. */
            email: string;
            /** @description False for the user's only way in. */
            canUnlink: boolean;
            linkedAt: components["schemas"]["Timestamp"];
        };
        IdentityList: {
            results: components["schemas"]["Identity"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        TwoStepStatus: {
            enabled: boolean;
            recoveryCodesLeft: number;
        };
        PasswordInput: {
            currentPassword?: components["schemas"]["CurrentPassword"];
        };
        TwoStepSecret: {
            /** @description In base 32, to type into an authenticator app. */
            secret: string;
            /** @description The same as an `otpauth:` address, for a QR code. */
            uri: string;
        };
        RecoveryCodes: {
            /** @description Shown only this once. */
            recoveryCodes: string[];
        };
        PasswordAndCode: {
            currentPassword?: components["schemas"]["CurrentPassword"];
            code: components["schemas"]["TwoStepCode"];
        };
        /** @example Northlight Studio */
        OrganizationName: string;
        /**
         * @description Follows the rules of a user's username, and shares their set of names.
         * @example northlight
         */
        OrganizationUsername: string;
        NewOrganization: {
            displayName: components["schemas"]["OrganizationName"];
            username?: components["schemas"]["OrganizationUsername"];
        };
        /**
         * @description `leave` is missing for the only admin.
         * @enum {string}
         */
        OrganizationAction: "edit" | "manageMembers" | "moveAssets" | "leave";
        /** @description An organization, as one of its members sees it. */
        Organization: {
            id: components["schemas"]["Id"];
            type: components["schemas"]["AccountType"];
            username?: string;
            displayName: string;
            /** @description Resolve it against the server's origin. */
            logoUrl?: string;
            role: components["schemas"]["OrganizationRole"];
            allowedActions: components["schemas"]["OrganizationAction"][];
        };
        OrganizationChanges: {
            displayName?: components["schemas"]["OrganizationName"];
            username?: components["schemas"]["OrganizationUsername"];
        };
        /**
         * @description The opaque reference that an upload issued to this account.
         * @example uploads/OmZPzdN5HSF6Zr8f
         */
        UploadPath: string;
        LogoInput: {
            path: components["schemas"]["UploadPath"];
        };
        /** @enum {string} */
        MemberAction: "changeRole" | "remove";
        Member: {
            user: components["schemas"]["Account"];
            /** @description Shown to admins only. */
            email?: string;
            role: components["schemas"]["OrganizationRole"];
            joinedAt: components["schemas"]["Timestamp"];
            allowedActions: components["schemas"]["MemberAction"][];
        };
        MemberList: {
            results: components["schemas"]["Member"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        /**
         * @description Every permission but `keys:manage`. Writing does not include reading.
         * @enum {string}
         */
        ApiKeyScope: "assets:read" | "assets:write" | "projects:read" | "projects:write" | "licenses:read" | "licenses:write" | "reports:read";
        ApiKey: {
            id: components["schemas"]["Id"];
            name: string;
            /**
             * @description How the secret starts, to tell keys apart.
             * @example licet_4fQ9
             */
            prefix: string;
            scopes: components["schemas"]["ApiKeyScope"][];
            account: components["schemas"]["Account"];
            createdBy: components["schemas"]["Account"];
            /** @description Whether its maker is no longer a member of the organization. */
            makerHasLeft: boolean;
            createdAt: components["schemas"]["Timestamp"];
            expiresAt?: components["schemas"]["Timestamp"];
            expired: boolean;
            /**
             * Format: date-time
             * @description Up to five minutes behind.
             */
            lastUsedAt?: string;
        };
        /**
         * @description Later releases may add types.
         * @enum {string}
         */
        AccountEventType: "license.created" | "license.terms_accepted" | "license.asset_added" | "license.asset_removed" | "license.asset_reviewed" | "license.asset_revoked" | "license.link_added" | "license.link_removed" | "license.contract_added" | "license.contract_removed" | "license.schedule_changed" | "license.schedule_accepted" | "license.commented" | "license.key_replaced" | "license.location_declared" | "license.location_accepted" | "license.location_declined" | "license.location_withdrawn" | "license.reviewed" | "license.extended" | "license.amendment_proposed" | "license.amendment_declined" | "license.amendment_withdrawn" | "license.amended" | "license.expiring" | "license.revoked" | "license.cancelled" | "license.expired" | "license.succeeded" | "license.continued" | "asset.created" | "asset.updated" | "asset.visibility_changed" | "asset.archived" | "asset.restored" | "asset.moved" | "asset.suspended" | "asset.reinstated" | "asset.published" | "asset.rejected" | "project.created" | "project.updated" | "offer.created" | "offer.claimed" | "offer.accepted" | "offer.declined" | "offer.withdrawn" | "derivative.requested" | "derivative.approved" | "derivative.denied" | "derivative.withdrawn" | "derivative.lapsed" | "derivative.revised" | "derivative.unlisted" | "asset_record.confirmed" | "license_record.confirmed" | "trace_key.created" | "trace_key.updated" | "trace_key.replaced" | "trace_key.disabled" | "trace_key.enabled" | "revenue_import.created" | "void.created" | "finding.created" | "finding.updated" | "finding.dismissed" | "finding.reopened" | "finding.overridden" | "finding.deleted" | "takedown.prepared" | "takedown.updated" | "takedown.deleted" | "statement.issued" | "statement.confirmed" | "payment.recorded" | "payment.reversed" | "webhook.test";
        /** @description The types to send. An empty list means all of them, and those that later releases add. */
        WebhookEventTypes: components["schemas"]["AccountEventType"][];
        /** @enum {string} */
        WebhookAction: "edit" | "pause" | "resume" | "rotateSecret" | "test" | "retryFailed" | "delete";
        Webhook: {
            id: components["schemas"]["Id"];
            name: string;
            url: string;
            eventTypes: components["schemas"]["WebhookEventTypes"];
            paused: boolean;
            /**
             * Format: date-time
             * @description Every attempt since then has failed.
             */
            failingSince?: string;
            lastDeliveredAt?: components["schemas"]["Timestamp"];
            /** @description Whether the log holds an event that was given up on. */
            hasFailedDeliveries: boolean;
            /**
             * Format: date-time
             * @description Until then, the secret before this one signs too.
             */
            previousSecretExpiresAt?: string;
            /** @description The person who made it, or who last changed its address. */
            createdBy: components["schemas"]["Account"];
            /** @description Whether that person is no longer a member of the organization. */
            makerHasLeft: boolean;
            createdAt: components["schemas"]["Timestamp"];
            updatedAt: components["schemas"]["Timestamp"];
            allowedActions: components["schemas"]["WebhookAction"][];
        };
        MemberRemoval: {
            /** @description The organization's working keys that this person made. They go on working until they are revoked. */
            apiKeys: components["schemas"]["ApiKey"][];
            /** @description The webhooks that this person made or last gave an address. They go on until they are paused or deleted. */
            webhooks: components["schemas"]["Webhook"][];
        };
        MemberChanges: {
            role: components["schemas"]["OrganizationRole"];
        };
        /** @description It admits its address whatever the seat limit. One from an organization also makes a member of it. */
        Invite: {
            id: components["schemas"]["Id"];
            email: string;
            organization?: components["schemas"]["Account"];
            role?: components["schemas"]["OrganizationRole"];
            invitedBy: components["schemas"]["Account"];
            createdAt: components["schemas"]["Timestamp"];
            expiresAt: components["schemas"]["Timestamp"];
        };
        MemberInviteList: {
            results: components["schemas"]["Invite"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        NewMemberInvite: {
            email: components["schemas"]["EmailAddress"];
            role: components["schemas"]["OrganizationRole"];
        };
        AssetMove: {
            assetIds: components["schemas"]["Id"][];
        };
        /**
         * @description The owner's own id for an asset, unique in its account. Case counts. Only the owner's side sees it.
         * @example ART-0042
         */
        ExternalId: string;
        /** @enum {string} */
        AssetStatus: "Pending" | "Published" | "Rejected";
        /** @enum {string} */
        RejectionReason: "malware-scanning" | "file-type" | "unreadable";
        Rejection: {
            reason: components["schemas"]["RejectionReason"];
            message: string;
            /** @description The name of what the scanner found. A file that it could not fully scan has none. */
            malware?: string;
        };
        /** @enum {string} */
        Visibility: "Private" | "Public";
        /** @description The franchise or collection that an asset belongs to. */
        AssetProperty: {
            id: components["schemas"]["Id"];
            name: string;
            owner: components["schemas"]["Account"];
        };
        /** @enum {string} */
        HorizontalAlignment: "left" | "center" | "right";
        /** @enum {string} */
        VerticalAlignment: "top" | "center" | "bottom";
        /** @description Which part of the preview stays in view when it is cropped. */
        PreviewAlignment: {
            horizontal: components["schemas"]["HorizontalAlignment"];
            vertical: components["schemas"]["VerticalAlignment"];
        };
        /** @description Links to WebP derivatives that fit inside 200 (`sm`), 400 (`md`) and 650 (`lg`) pixels; `xxl` is the largest there is. They load without an Authorization header, and are absent until they are made. */
        Previews: {
            sm?: string;
            md?: string;
            lg?: string;
            xxl?: string;
            /** @description The links are absent because the watermark is still being drawn. */
            isBeingMarked?: boolean;
            alignment: components["schemas"]["PreviewAlignment"];
        };
        /** @enum {string} */
        MediaType: "Source" | "Preview";
        /** @example harbour-at-dusk.png */
        Filename: string;
        /** @enum {string} */
        MediaStatus: "Pending" | "Saved" | "Rejected";
        /**
         * @description A file is served only once it is found clean, unless the server has no malware scanner.
         * @enum {string}
         */
        ScanResult: "clean" | "not-scanned";
        Media: {
            id: components["schemas"]["Id"];
            type: components["schemas"]["MediaType"];
            filename: components["schemas"]["Filename"];
            status: components["schemas"]["MediaStatus"];
            /** @description What holds up a Pending file, in words. */
            waitingFor?: string;
            failedStep?: components["schemas"]["RejectionReason"];
            /** @description Why the file was rejected, in words. */
            failure?: string;
            /** Format: int64 */
            byteSize: number;
            sha256: components["schemas"]["Sha256"];
            /** @description Found from the bytes, not from the name. */
            contentType?: string;
            /** @description Upright, in pixels. */
            width?: number;
            height?: number;
            /** @description Of audio or video. */
            durationSeconds?: number;
            /** @description The first 30 seconds of audio or 10 of video, as MP4. It loads as a preview does, and takes a Range header. */
            clipUrl?: string;
            /** @description Why audio or video has no preview. */
            previewNote?: string;
            /** @description The number of files in an archive. */
            entryCount?: number;
            scan: components["schemas"]["ScanResult"];
        };
        /** @enum {string} */
        CoverageCriteria: "None" | "All" | "Includes" | "Excludes";
        /** @description A row of platforms or territories. `values` lists what is included or excluded; for territories, ISO 3166 codes. */
        Coverage: {
            /** @example Gaming */
            name: string;
            criteria: components["schemas"]["CoverageCriteria"];
            values?: string[];
        };
        /**
         * @description The licensor's share of revenue, in percent, with up to two decimals.
         * @example 15
         */
        RevenueShare: number;
        /** @enum {string} */
        Exclusivity: "Non-exclusive" | "Exclusive";
        AssetTerms: {
            useCases: components["schemas"]["UseCase"][];
            platforms: components["schemas"]["Coverage"][];
            territories: components["schemas"]["Coverage"][];
            revenue: components["schemas"]["RevenueShare"];
            exclusivity: components["schemas"]["Exclusivity"];
            /** @description The credit that a licensee must give. Empty when none is required. */
            credit: string;
            /** @description The owner approves each request before the files can be downloaded. */
            evaluationNeedsApproval: boolean;
            /** @description The owner's terms of service. Absent when the asset has none. */
            tosId?: string;
        };
        /** @enum {string} */
        AnchorStatus: "Pending" | "Confirmed";
        /**
         * @description 32 bytes, in hex.
         * @example 0x82459e6974850a4e981ec381dc524360344b757c55aa44aedc1b71e4b7e50209
         */
        ChainHash: string;
        /** @enum {string} */
        RecordKind: "asset.published" | "license.granted" | "license.activated" | "license.amended" | "license.ended";
        BlockchainSummary: {
            /** @description The Trace ID: the salted hash of the record. */
            token: string;
            transactionHash: components["schemas"]["ChainHash"];
            /** @description The configured explorer, else our own record page. */
            explorerUrl: string;
            /** @description The registry contract. */
            address: string;
            network: string;
            /** @description True on a development chain such as the built-in one, which proves nothing to outsiders. */
            local: boolean;
            kind: components["schemas"]["RecordKind"];
            anchoredAt: components["schemas"]["Timestamp"];
        };
        /** @description The newest record of an asset or license. `summary` is absent until that record is confirmed. */
        Blockchain: {
            status: components["schemas"]["AnchorStatus"];
            summary?: components["schemas"]["BlockchainSummary"];
        };
        /**
         * @description `license` adds it to a project; `download` is for its owner and for licensees in production.
         * @enum {string}
         */
        AssetAction: "edit" | "setVisibility" | "archive" | "restore" | "suspend" | "listVersions" | "listRecords" | "download" | "license" | "like" | "listLicenses" | "hold" | "offer";
        Asset: {
            id: components["schemas"]["Id"];
            externalId?: components["schemas"]["ExternalId"];
            type: components["schemas"]["AssetType"];
            /** @example Harbour at Dusk */
            title: string;
            description: string;
            status: components["schemas"]["AssetStatus"];
            /** @description What a Pending asset waits for, in words. */
            waitingFor?: string;
            rejection?: components["schemas"]["Rejection"];
            visibility: components["schemas"]["Visibility"];
            labels: string[];
            owner: components["schemas"]["Account"];
            property?: components["schemas"]["AssetProperty"];
            /** @description How many people like it. */
            likes: number;
            /** @description Whether you like it. Always false for an API key. */
            liked: boolean;
            /** @description Rises when the media of a Published asset change. */
            version: number;
            /** @description Rises with every edit. */
            revision: number;
            previewImageUrl?: string;
            previewImage?: {
                url: string;
            };
            previews: components["schemas"]["Previews"];
            /** @description Whether its previews carry a watermark. */
            watermark: boolean;
            media: components["schemas"]["Media"][];
            terms: components["schemas"]["AssetTerms"];
            blockchain?: components["schemas"]["Blockchain"];
            createdAt: components["schemas"]["Timestamp"];
            updatedAt: components["schemas"]["Timestamp"];
            publishedAt?: components["schemas"]["Timestamp"];
            archivedAt?: components["schemas"]["Timestamp"];
            /** @description Set while the operator has suspended it. Only its owner is told the reason. */
            suspension?: {
                suspendedAt: components["schemas"]["Timestamp"];
                reason?: string;
            };
            /** @description What it derives from, if the caller owns it or may see that. */
            parentAssetId?: string;
            allowedActions: components["schemas"]["AssetAction"][];
        };
        AssetList: {
            results: components["schemas"]["Asset"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        ApiKeyList: {
            results: components["schemas"]["ApiKey"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        NewApiKey: {
            /** @example Nightly upload */
            name: string;
            scopes: components["schemas"]["ApiKeyScope"][];
            expiresAt?: components["schemas"]["Timestamp"];
        };
        ApiKeyWithSecret: {
            apiKey: components["schemas"]["ApiKey"];
            /** @description Send it as a Bearer token. It is shown only now. */
            secret: string;
        };
        WebhookList: {
            results: components["schemas"]["Webhook"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        /** @example Rights database */
        WebhookName: string;
        /**
         * @description An https or http address, without a user name or password. A private address is refused unless the operator allows it.
         * @example https://hooks.example.com/licet
         */
        WebhookUrl: string;
        NewWebhook: {
            name: components["schemas"]["WebhookName"];
            url: components["schemas"]["WebhookUrl"];
            eventTypes?: components["schemas"]["WebhookEventTypes"];
        };
        WebhookWithSecret: {
            webhook: components["schemas"]["Webhook"];
            /** @description It starts with `whsec_`, and is shown only now. */
            secret: string;
        };
        EventEnvelope: {
            /** @description The same in every delivery and in the list. Each account has its own. */
            id: string;
            timestamp: components["schemas"]["Timestamp"];
            /**
             * Format: int64
             * @description Its place in the event log. Positions rise, and skip what is not for you.
             */
            position: number;
            /** @description The account that the event is for. */
            accountId: string;
            subjectId: components["schemas"]["Id"];
        };
        /**
         * @description When a successor is agreed, the expired license gets `license.succeeded` and the new one starts with `license.continued`. Later releases may add types.
         * @enum {string}
         */
        LicenseEventType: "license.created" | "license.terms_accepted" | "license.asset_added" | "license.asset_removed" | "license.asset_reviewed" | "license.asset_revoked" | "license.link_added" | "license.link_removed" | "license.contract_added" | "license.contract_removed" | "license.schedule_changed" | "license.schedule_accepted" | "license.commented" | "license.key_replaced" | "license.location_declared" | "license.location_accepted" | "license.location_declined" | "license.location_withdrawn" | "license.reviewed" | "license.extended" | "license.amendment_proposed" | "license.amendment_declined" | "license.amendment_withdrawn" | "license.amended" | "license.expiring" | "license.revoked" | "license.cancelled" | "license.expired" | "license.succeeded" | "license.continued";
        /** @enum {string} */
        Party: "Licensor" | "Licensee";
        /**
         * @description Tentative and Active licenses are live. The others are final.
         * @enum {string}
         */
        LicenseStatus: "Tentative" | "Active" | "Revoked" | "Expired" | "Cancelled";
        /**
         * @description People know `Development` as Build and `Production` as Launch.
         * @enum {string}
         */
        Phase: "Prototype" | "Contract" | "Development" | "Production";
        /**
         * @description Where the current phase stands. `Open`: nothing to review. `Submitted`: it waits for the licensor. `Denied`: it waits for a new submission, and can still be approved.
         * @enum {string}
         */
        ReviewState: "Open" | "Submitted" | "Denied";
        /**
         * @description The `status`, except that a Tentative license is `Denied` while a denial stands, and otherwise `Requested` until its prototype is approved.
         * @enum {string}
         */
        DisplayStatus: "Requested" | "Denied" | "Tentative" | "Active" | "Revoked" | "Expired" | "Cancelled";
        /** @enum {string} */
        LicensedAssetStatus: "Approved" | "Pending" | "Denied" | "Revoked";
        FileDigest: {
            filename: components["schemas"]["Filename"];
            /** Format: int64 */
            byteSize: number;
            sha256: components["schemas"]["Sha256"];
        };
        /** @description The terms of service for an asset, and the revision that was accepted. */
        AcceptedRevision: {
            id: components["schemas"]["Id"];
            revision: number;
        };
        /** @description How far the grant of one asset reaches. Naming no platform, or no territory, means all of them. */
        GrantScope: {
            exclusivity: components["schemas"]["Exclusivity"];
            platforms: components["schemas"]["Coverage"][];
            territories: components["schemas"]["Coverage"][];
        };
        LicensedAssetState: {
            assetId: components["schemas"]["Id"];
            assetVersion: number;
            assetType: components["schemas"]["AssetType"];
            title: string;
            status: components["schemas"]["LicensedAssetStatus"];
            media: components["schemas"]["FileDigest"][];
            terms: components["schemas"]["AssetTerms"];
            termsOfService: components["schemas"]["AcceptedRevision"];
            scope: components["schemas"]["GrantScope"];
        };
        /**
         * @description Whether the share is of revenue before (`Gross`) or after (`Net`) store fees.
         * @enum {string}
         */
        RevenueBasis: "Gross" | "Net";
        /**
         * @description Whether the share is of all the project's revenue, or only of what names one of this license's assets.
         * @enum {string}
         */
        RevenueScope: "Project" | "LicensedAssets";
        Money: {
            /**
             * Format: int64
             * @description In the currency's minor unit, such as cents.
             * @example 250000
             */
            amount: number;
            /**
             * @description An ISO 4217 code.
             * @example USD
             */
            currency: string;
        };
        /**
         * Format: date
         * @description A day, which is the same in every time zone.
         * @example 2027-03-01
         */
        CalendarDate: string;
        /** @description If this much revenue is reached by the date, the license renews at the end of its term. */
        RevenueThresholds: {
            /**
             * Format: int64
             * @description In whole US dollars.
             * @example 50000
             */
            amount: number;
            targetDate: components["schemas"]["CalendarDate"];
            /** @example 6 */
            renewalPeriodInMonths: number;
        };
        /** @description Both days count. */
        DateRange: {
            from: components["schemas"]["CalendarDate"];
            to: components["schemas"]["CalendarDate"];
        };
        /** @enum {string} */
        ScheduleField: "revenue" | "revenueBasis" | "revenueScope" | "fixedFee" | "exclusivity" | "platforms" | "territories" | "termOfContractInMonths" | "revenueThresholds" | "licenseeWillProvideRoyaltyStatements" | "newElementsWillBeMadeAvailable" | "minSpendByLicenseeInUsd" | "launchDates" | "marketingDates";
        /** @description The schedule. What the parties have not negotiated follows the assets' accepted terms: the highest share, and each asset's own exclusivity, platforms and territories. */
        LicenseTerms: {
            revenue: components["schemas"]["RevenueShare"];
            revenueBasis: components["schemas"]["RevenueBasis"];
            revenueScope: components["schemas"]["RevenueScope"];
            fixedFee?: components["schemas"]["Money"];
            exclusivity: components["schemas"]["Exclusivity"];
            platforms: components["schemas"]["Coverage"][];
            territories: components["schemas"]["Coverage"][];
            /**
             * @description Counted from contract approval, with any renewal.
             * @example 12
             */
            termOfContractInMonths: number;
            revenueThresholds?: components["schemas"]["RevenueThresholds"];
            licenseeWillProvideRoyaltyStatements: boolean;
            newElementsWillBeMadeAvailable: boolean;
            /**
             * Format: int64
             * @description In whole dollars. It is recorded, not billed.
             */
            minSpendByLicenseeInUsd: number;
            launchDates?: components["schemas"]["DateRange"];
            marketingDates?: components["schemas"]["DateRange"];
            /** @description Fields in which the assets differ. The value here is then the widest, and each asset's `scope` binds. */
            variesByAsset: components["schemas"]["ScheduleField"][];
        };
        /** @description What the licensor has changed or filed, and the licensee has yet to accept. */
        AwaitingLicensee: {
            previousTerms?: components["schemas"]["LicenseTerms"];
            contractId?: components["schemas"]["Id"];
        };
        /**
         * @description An `Amendment` changes a license whose term is running; one with a longer term renews it. A `Successor` is a new license in place of one that expired in the last 90 days, and starts in the phase that it had reached.
         * @enum {string}
         */
        AmendmentKind: "Amendment" | "Successor";
        /** @description The proposal that waits for an answer, and the party that made it. */
        OpenAmendment: {
            id: components["schemas"]["Id"];
            kind: components["schemas"]["AmendmentKind"];
            party: components["schemas"]["Party"];
        };
        ContractState: {
            id: components["schemas"]["Id"];
            name: string;
            filename: components["schemas"]["Filename"];
            sha256: components["schemas"]["Sha256"];
            approved: boolean;
            party: components["schemas"]["Party"];
            createdAt: components["schemas"]["Timestamp"];
        };
        /** @enum {string} */
        ReviewOutcome: "Approved" | "Denied";
        ReviewSummary: {
            id: components["schemas"]["Id"];
            phase: components["schemas"]["Phase"];
            outcome: components["schemas"]["ReviewOutcome"];
            createdAt: components["schemas"]["Timestamp"];
        };
        /** @description A license as an event left it, and as one party sees it. Each field means what it does in `License`. Any change to one raises `revision`, except to the project's `name` and `description` and to the parties' names. */
        LicenseState: {
            id: components["schemas"]["Id"];
            revision: number;
            role: components["schemas"]["Party"];
            projectId: components["schemas"]["Id"];
            name: string;
            description: string;
            useCase: components["schemas"]["UseCase"];
            status: components["schemas"]["LicenseStatus"];
            phase: components["schemas"]["Phase"];
            reviewState: components["schemas"]["ReviewState"];
            displayStatus: components["schemas"]["DisplayStatus"];
            licensor: components["schemas"]["Account"];
            licensee: components["schemas"]["Account"];
            licenseeAgreedToTac: boolean;
            assets: components["schemas"]["LicensedAssetState"][];
            terms: components["schemas"]["LicenseTerms"];
            awaitingLicensee?: components["schemas"]["AwaitingLicensee"];
            openAmendment?: components["schemas"]["OpenAmendment"];
            predecessorId?: components["schemas"]["Id"];
            successorId?: components["schemas"]["Id"];
            /** @description Newest first. */
            contracts: components["schemas"]["ContractState"][];
            /** @description Oldest first. */
            reviews: components["schemas"]["ReviewSummary"][];
            createdAt: components["schemas"]["Timestamp"];
            updatedAt: components["schemas"]["Timestamp"];
            submittedAt?: components["schemas"]["Timestamp"];
            termStartsAt?: components["schemas"]["Timestamp"];
            expiresAt: components["schemas"]["Timestamp"];
            endedAt?: components["schemas"]["Timestamp"];
            endReason?: string;
        };
        /** @description What was done, as the license's history tells it. Without `party`, time or the system did it. */
        LicenseChange: {
            party?: components["schemas"]["Party"];
            /** @description The phase that a review judged. */
            phase?: components["schemas"]["Phase"];
            outcome?: components["schemas"]["ReviewOutcome"];
            comment?: string;
            reviewId?: components["schemas"]["Id"];
            assetId?: components["schemas"]["Id"];
            contractId?: components["schemas"]["Id"];
            amendmentId?: components["schemas"]["Id"];
            /** @description The link that was added or removed. */
            url?: string;
            previousTerms?: components["schemas"]["LicenseTerms"];
        };
        /** @description The subject is the license. Both parties get the event. */
        LicenseChangedEvent: components["schemas"]["EventEnvelope"] & {
            type: components["schemas"]["LicenseEventType"];
            data: {
                license: components["schemas"]["LicenseState"];
                change: components["schemas"]["LicenseChange"];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "license.created" | "license.terms_accepted" | "license.asset_added" | "license.asset_removed" | "license.asset_reviewed" | "license.asset_revoked" | "license.link_added" | "license.link_removed" | "license.contract_added" | "license.contract_removed" | "license.schedule_changed" | "license.schedule_accepted" | "license.commented" | "license.key_replaced" | "license.location_declared" | "license.location_accepted" | "license.location_declined" | "license.location_withdrawn" | "license.reviewed" | "license.extended" | "license.amendment_proposed" | "license.amendment_declined" | "license.amendment_withdrawn" | "license.amended" | "license.expiring" | "license.revoked" | "license.cancelled" | "license.expired" | "license.succeeded" | "license.continued";
        };
        /** @description The subject is the asset. Its licensees hear of a suspension and its end; the rest goes to the owner. */
        AssetChangedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "asset.created" | "asset.updated" | "asset.visibility_changed" | "asset.archived" | "asset.restored" | "asset.moved" | "asset.suspended" | "asset.reinstated";
            data: {
                title: string;
                visibility?: components["schemas"]["Visibility"];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "asset.created" | "asset.updated" | "asset.visibility_changed" | "asset.archived" | "asset.restored" | "asset.moved" | "asset.suspended" | "asset.reinstated";
        };
        /** @description A version of the asset has passed its checks. */
        AssetPublishedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "asset.published";
            data: {
                title: string;
                assetType: components["schemas"]["AssetType"];
                version: number;
                files: components["schemas"]["FileDigest"][];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "asset.published";
        };
        /** @description An upload has failed its checks. */
        AssetRejectedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "asset.rejected";
            data: {
                title: string;
                rejection: components["schemas"]["Rejection"];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "asset.rejected";
        };
        /** @description The subject is the project. Its licensors hear of an update too. */
        ProjectChangedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "project.created" | "project.updated";
            data: {
                name: string;
                description: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "project.created" | "project.updated";
        };
        /** @description The subject is the offer. An offer by link has no `licenseeId` until it is claimed. */
        OfferChangedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "offer.created" | "offer.claimed" | "offer.accepted" | "offer.declined" | "offer.withdrawn";
            data: {
                licensorId: components["schemas"]["Id"];
                assetCount: number;
                licenseeId?: components["schemas"]["Id"];
                comment?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offer.created" | "offer.claimed" | "offer.accepted" | "offer.declined" | "offer.withdrawn";
        };
        /** @description An asset, under the title that it had at the time. */
        NamedAsset: {
            id: components["schemas"]["Id"];
            title: string;
        };
        /** @description The subject is the approval of a derivative. */
        DerivativeChangedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "derivative.requested" | "derivative.approved" | "derivative.denied" | "derivative.withdrawn" | "derivative.lapsed" | "derivative.revised" | "derivative.unlisted";
            data: {
                asset: components["schemas"]["NamedAsset"];
                parent: components["schemas"]["NamedAsset"];
                licensorId: components["schemas"]["Id"];
                licenseeId: components["schemas"]["Id"];
                comment?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "derivative.requested" | "derivative.approved" | "derivative.denied" | "derivative.withdrawn" | "derivative.lapsed" | "derivative.revised" | "derivative.unlisted";
        };
        /** @description The chain has confirmed a ledger record. The subject is its asset or license. */
        RecordConfirmedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "asset_record.confirmed" | "license_record.confirmed";
            data: {
                hash: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "asset_record.confirmed" | "license_record.confirmed";
        };
        /**
         * @description Build keys are entitled by any live license and never bill. Launch keys are entitled by Active licenses only.
         * @enum {string}
         */
        TraceEnvironment: "Build" | "Launch";
        /** @description The subject is the key. Only its creator gets these; licensors get `license.key_replaced`. */
        TraceKeyChangedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "trace_key.created" | "trace_key.updated" | "trace_key.replaced" | "trace_key.disabled" | "trace_key.enabled";
            data: {
                projectId: components["schemas"]["Id"];
                environment: components["schemas"]["TraceEnvironment"];
                regenerated?: boolean;
                reason?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "trace_key.created" | "trace_key.updated" | "trace_key.replaced" | "trace_key.disabled" | "trace_key.enabled";
        };
        /** @description The subject is the import. */
        RevenueImportedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "revenue_import.created";
            data: {
                projectId: components["schemas"]["Id"];
                environment: components["schemas"]["TraceEnvironment"];
                filename: string;
                events: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "revenue_import.created";
        };
        /** @description The subject is the void. `events` counts the voided events that this account may see. */
        TraceEventsVoidedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "void.created";
            data: {
                projectId: components["schemas"]["Id"];
                environment: components["schemas"]["TraceEnvironment"];
                reason: string;
                events: number;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "void.created";
        };
        /**
         * @description How it was first recorded. `Manual` is by a person, and `Api` by an API key.
         * @enum {string}
         */
        FindingSource: "Scan" | "Watch" | "Import" | "Manual" | "Api";
        /** @enum {string} */
        FindingStatus: "Open" | "Dismissed";
        /** @description The subject is the finding. Get it for its verdict, which changes with the licenses. */
        FindingChangedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "finding.created" | "finding.updated" | "finding.dismissed" | "finding.reopened" | "finding.overridden" | "finding.deleted";
            data: {
                title: string;
                url?: string;
                source: components["schemas"]["FindingSource"];
                status: components["schemas"]["FindingStatus"];
                assetIds: components["schemas"]["Id"][];
                /** @description The verdict that the owner set, if it did. */
                override?: boolean;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "finding.created" | "finding.updated" | "finding.dismissed" | "finding.reopened" | "finding.overridden" | "finding.deleted";
        };
        /**
         * @description Licet sets only `Prepared`. A person records the others.
         * @enum {string}
         */
        TakedownStatus: "Prepared" | "Sent" | "Removed" | "CounterNoticed" | "Restored" | "Rejected" | "Withdrawn";
        /** @description The subject is the notice. `date` and `note` are those of the step that was recorded. */
        TakedownChangedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "takedown.prepared" | "takedown.updated" | "takedown.deleted";
            data: {
                findingId: components["schemas"]["Id"];
                url: string;
                recipientName: string;
                status: components["schemas"]["TakedownStatus"];
                pdfSha256: components["schemas"]["Sha256"];
                date?: components["schemas"]["CalendarDate"];
                note?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "takedown.prepared" | "takedown.updated" | "takedown.deleted";
        };
        /**
         * @description A calendar month in UTC.
         * @example 2027-03
         */
        CalendarMonth: string;
        /**
         * @description An ISO 4217 code.
         * @example USD
         */
        CurrencyCode: string;
        /**
         * @description `Confirmed` by the creator, `Reported` by events alone, or `NotReported`: neither.
         * @enum {string}
         */
        ReportingStatus: "Confirmed" | "Reported" | "NotReported";
        /**
         * Format: int64
         * @description In the currency's minor unit, such as cents.
         */
        MinorUnits: number;
        /** @description The subject is the statement. It was issued, or the creator confirmed its month. */
        StatementIssuedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "statement.issued" | "statement.confirmed";
            data: {
                licenseId: components["schemas"]["Id"];
                month: components["schemas"]["CalendarMonth"];
                currency: components["schemas"]["CurrencyCode"];
                reporting: components["schemas"]["ReportingStatus"];
                due: components["schemas"]["MinorUnits"];
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "statement.issued" | "statement.confirmed";
        };
        /** @description The subject is the payment. A reversal has a `reason`. */
        PaymentChangedEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "payment.recorded" | "payment.reversed";
            data: {
                licenseId: components["schemas"]["Id"];
                amount: components["schemas"]["MinorUnits"];
                currency: components["schemas"]["CurrencyCode"];
                paidOn: components["schemas"]["CalendarDate"];
                reference: string;
                reason?: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "payment.recorded" | "payment.reversed";
        };
        /** @description Sent on request to the webhook that is its subject. It is not in the log, and its `position` is 0. */
        WebhookTestEvent: components["schemas"]["EventEnvelope"] & {
            /** @enum {string} */
            type: "webhook.test";
            data: {
                name: string;
            };
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "webhook.test";
        };
        /** @description Something that happened, as one account may see it. `data` is as the event left it. */
        AccountEvent: components["schemas"]["LicenseChangedEvent"] | components["schemas"]["AssetChangedEvent"] | components["schemas"]["AssetPublishedEvent"] | components["schemas"]["AssetRejectedEvent"] | components["schemas"]["ProjectChangedEvent"] | components["schemas"]["OfferChangedEvent"] | components["schemas"]["DerivativeChangedEvent"] | components["schemas"]["RecordConfirmedEvent"] | components["schemas"]["TraceKeyChangedEvent"] | components["schemas"]["RevenueImportedEvent"] | components["schemas"]["TraceEventsVoidedEvent"] | components["schemas"]["FindingChangedEvent"] | components["schemas"]["TakedownChangedEvent"] | components["schemas"]["StatementIssuedEvent"] | components["schemas"]["PaymentChangedEvent"] | components["schemas"]["WebhookTestEvent"];
        WebhookChanges: {
            name?: components["schemas"]["WebhookName"];
            url?: components["schemas"]["WebhookUrl"];
            eventTypes?: components["schemas"]["WebhookEventTypes"];
            /** @description While it is paused, its deliveries wait for up to 30 days. */
            paused?: boolean;
        };
        SecretRotation: {
            /** @description How long the present secret goes on signing too. 24 by default. Give 0 if it has leaked. */
            overlapHours?: number;
        };
        /**
         * @description A Pending delivery waits for its first or next attempt. A Failed one was given up on.
         * @enum {string}
         */
        WebhookDeliveryStatus: "Pending" | "Delivered" | "Failed";
        /** @enum {string} */
        WebhookDeliveryAction: "replay";
        /** @description One event on its way to one webhook. */
        WebhookDelivery: {
            id: components["schemas"]["Id"];
            eventId: components["schemas"]["Id"];
            eventType: components["schemas"]["AccountEventType"];
            status: components["schemas"]["WebhookDeliveryStatus"];
            attemptCount: number;
            /**
             * Format: date-time
             * @description Only while it is Pending, and not paused.
             */
            nextAttemptAt?: string;
            createdAt: components["schemas"]["Timestamp"];
            allowedActions: components["schemas"]["WebhookDeliveryAction"][];
        };
        HttpHeaders: {
            [key: string]: string;
        };
        WebhookAnswer: {
            status: number;
            headers: components["schemas"]["HttpHeaders"];
            /** @description Its first 4,096 bytes, read as UTF-8. */
            body: string;
            /** @description Whether the body went on. */
            truncated: boolean;
        };
        WebhookAttempt: {
            number: number;
            createdAt: components["schemas"]["Timestamp"];
            durationMs: number;
            url: string;
            requestHeaders: components["schemas"]["HttpHeaders"];
            answer?: components["schemas"]["WebhookAnswer"];
            /** @description Why it failed. Absent if it succeeded. */
            failure?: string;
        };
        WebhookDeliveryDetail: components["schemas"]["WebhookDelivery"] & {
            /** @description The event as JSON, exactly as it is signed and sent. */
            body: string;
            /** @description The latest 50, newest first. */
            attempts: components["schemas"]["WebhookAttempt"][];
        };
        WebhookDeliveryList: {
            results: components["schemas"]["WebhookDelivery"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        FileUpload: {
            /** Format: binary */
            file: string;
            /** @description Overrides the part's own name, in which browsers escape quotes ambiguously. */
            filename?: string;
        };
        UploadedFile: {
            path: components["schemas"]["UploadPath"];
            filename: components["schemas"]["Filename"];
            /** Format: int64 */
            byteSize: number;
            sha256: components["schemas"]["Sha256"];
        };
        ResumableUpload: {
            id: components["schemas"]["Id"];
            /** @description Where a tus client sends the bytes. */
            url: string;
            /**
             * @description `Receiving` until it is asked to finish, then `Joining` while the server puts the file together.
             * @enum {string}
             */
            status: "Receiving" | "Joining" | "Finished";
            filename: components["schemas"]["Filename"];
            /** Format: int64 */
            byteSize: number;
            /**
             * Format: int64
             * @description The offset to go on from.
             */
            receivedBytes: number;
            /**
             * Format: date-time
             * @description A day after its last bytes arrived.
             */
            expiresAt: string;
            file?: components["schemas"]["UploadedFile"];
        };
        StorageUsage: {
            /**
             * Format: int64
             * @description The account's original files, of every version, with its contracts and unused uploads.
             */
            storedBytes: number;
            /**
             * Format: int64
             * @description The full size of its unfinished uploads.
             */
            uploadingBytes: number;
            /**
             * Format: int64
             * @description The most that the two may add up to.
             */
            limitBytes: number;
        };
        DownloadRequest: {
            projectId: components["schemas"]["Id"];
            /** @description Asset ids. One that is repeated counts once. */
            assets: components["schemas"]["Id"][];
        };
        /** @enum {string} */
        DownloadStatus: "Pending" | "Ready" | "Failed";
        /** @description A ZIP of licensed assets. The live events `download.*` say when it has changed. */
        PreparedDownload: {
            id: components["schemas"]["Id"];
            projectId: components["schemas"]["Id"];
            assets: components["schemas"]["Id"][];
            status: components["schemas"]["DownloadStatus"];
            /** @description Why it is Failed. */
            failure?: string;
            filename: string;
            /** @description The assets' files. The credits and the terms come on top. */
            fileCount: number;
            /**
             * Format: int64
             * @description The size of those files.
             */
            totalBytes: number;
            /**
             * Format: int64
             * @description How much of `totalBytes` is in the ZIP so far.
             */
            packedBytes: number;
            createdAt: components["schemas"]["Timestamp"];
            expiresAt: components["schemas"]["Timestamp"];
        };
        /**
         * @description Part of a link that the server gave. Use such a link as it is.
         * @example WyI0aVp0OExHMCIsMTc5ODYxNzYwMF0.c2lnbmF0dXJl
         */
        LinkSignature: string;
        /**
         * @description Fits inside 200, 400 or 650 pixels.
         * @enum {string}
         */
        PreviewSize: "sm" | "md" | "lg";
        /** @description Each value fits the asset field of its name. */
        EmbeddedMetadata: {
            title?: string;
            description?: string;
            labels: string[];
            credit?: string;
        };
        ArchiveEntry: {
            /** @example tides/2026.csv */
            name: string;
            /**
             * Format: int64
             * @description Unpacked.
             */
            byteSize: number;
        };
        ArchiveEntryList: {
            /** @description The first 1,000 files. */
            results: components["schemas"]["ArchiveEntry"][];
            /** @description How many files there are in all. */
            hits: number;
        };
        NewMedia: {
            type?: components["schemas"]["MediaType"];
            path: components["schemas"]["UploadPath"];
            filename?: components["schemas"]["Filename"];
        };
        /** @description A property of the same owner, or null for none. */
        PropertyChoice: string | null;
        /** @description A field that is left out keeps its value, or takes its default on a new asset. */
        AssetTermsInput: {
            useCases?: components["schemas"]["UseCase"][];
            platforms?: components["schemas"]["Coverage"][];
            territories?: components["schemas"]["Coverage"][];
            revenue?: components["schemas"]["RevenueShare"];
            exclusivity?: components["schemas"]["Exclusivity"];
            credit?: string;
            evaluationNeedsApproval?: boolean;
            /** @description Your terms of service, or `default` for none. */
            tosId?: string;
        };
        /**
         * @description A new asset needs `type`, `title`, `newMedia` and `terms.useCases`. On an existing one, a field that is left out keeps its value.
         * @example {
         *       "type": "Image",
         *       "title": "Harbour at Dusk",
         *       "newMedia": [
         *         {
         *           "path": "uploads/k3Zp8QwN1xRb7TfA"
         *         }
         *       ],
         *       "terms": {
         *         "useCases": [
         *           "Games"
         *         ],
         *         "revenue": 20
         *       }
         *     }
         */
        AssetInput: {
            id?: string;
            /** @description The revision that was edited. A stale one gets 409. */
            revision?: number;
            /** @description Your own id for it. One that another of your assets has gets 409. Null or blank clears it. */
            externalId?: string | null;
            /** @description Answers 409 instead of creating the asset, if one of yours of this type and without an external id has exactly these source files. Two uploaders can then never both create it. */
            refuseDuplicate?: boolean;
            type?: components["schemas"]["AssetType"];
            title?: string;
            description?: string;
            labels?: string[];
            visibility?: components["schemas"]["Visibility"];
            newMedia?: components["schemas"]["NewMedia"][];
            deleteMedia?: components["schemas"]["Id"][];
            /** @description The server makes the previews, so of these only `alignment` is read, and `previewAlignment` wins over it. */
            previews?: {
                alignment?: components["schemas"]["PreviewAlignment"];
            };
            previewAlignment?: components["schemas"]["PreviewAlignment"];
            /** @description Draws a watermark on its previews. The files themselves are not changed. */
            watermark?: boolean;
            propertyId?: components["schemas"]["PropertyChoice"];
            /** @description The asset that it derives from, or null. A child of another owner's needs approval to be Public. */
            parentAssetId?: string | null;
            terms?: components["schemas"]["AssetTermsInput"];
        };
        AssetLookup: {
            ids?: components["schemas"]["Id"][];
            externalIds?: components["schemas"]["ExternalId"][];
            /** @description Of source files. Each finds up to five assets, first those without an external id, then the oldest. */
            sha256?: components["schemas"]["Sha256"][];
        };
        /** @description Give either `url` or `path`. */
        MatchQuery: {
            /**
             * @description Of a picture, sound or video, or of a page that shows some.
             * @example https://example.com/gallery
             */
            url?: string;
            /** @description Of an upload. */
            path?: string;
            /** @description Deletes the upload once it has been searched, unless something else uses it. Otherwise it lasts a day. */
            discardUpload?: boolean;
        };
        /**
         * Format: double
         * @description From 0.5 to 1, which byte-identical files have.
         */
        MatchScore: number;
        /**
         * @description `match` from a score of 0.7. Below that it is `possible`, and worth a look.
         * @enum {string}
         */
        MatchVerdict: "match" | "possible";
        /**
         * @description What was alike, be it every byte, a picture, sound, or a video's frames in step.
         * @enum {string}
         */
        MatchBasis: "identical" | "picture" | "sound" | "video";
        /** @description The page that showed the copy. */
        MatchPage: {
            /** @description After any redirects. */
            url: string;
            title: string;
            /** @description How many of its media were compared. */
            searched: number;
            /** @description How many were beyond a limit or held back by the site. */
            unsearched: number;
        };
        /** @description In shares of the picture's width and height, from its top left. */
        MatchCorner: {
            /** Format: double */
            x: number;
            /** Format: double */
            y: number;
        };
        /** @description One of two files that are alike. */
        MatchSide: {
            /** @enum {string} */
            kind: "picture" | "sound" | "video" | "other";
            filename?: string;
            /** @description A small WebP as a `data:` URI. That of a watermarked asset has the watermark. */
            picture?: string;
            /** @description `picture` is the poster of a video, and not the frame that is alike. */
            isPoster?: boolean;
            /** @description The outline, in `picture`, of what both show. */
            region?: components["schemas"]["MatchCorner"][];
            /**
             * Format: double
             * @description Where the shared part starts in a recording.
             */
            startSeconds?: number;
        };
        AssetMatch: {
            asset: components["schemas"]["Asset"];
            matchScore: components["schemas"]["MatchScore"];
            verdict: components["schemas"]["MatchVerdict"];
            basis: components["schemas"]["MatchBasis"];
            isMirrored: boolean;
            /**
             * Format: double
             * @description How long the shared part of two recordings lasts.
             */
            durationSeconds?: number;
            mediaId: components["schemas"]["Id"];
            /** @description The address of the copy. Absent for an upload. */
            mediaUrl?: string;
            page?: components["schemas"]["MatchPage"];
            copy: components["schemas"]["MatchSide"];
            original: components["schemas"]["MatchSide"];
        };
        VisibilityInput: {
            visibility: components["schemas"]["Visibility"];
        };
        /** @example 2027-03-01 */
        DateOrTime: string;
        /** @enum {string} */
        AssetSortField: "createdAt" | "publishedAt" | "updatedAt" | "title" | "likes";
        /** @enum {string} */
        SortOrder: "asc" | "desc";
        OwnerOption: {
            /** @description The value for the `owner` filter. */
            key: string;
            id: components["schemas"]["Id"];
            type: components["schemas"]["AccountType"];
            username?: string;
            displayName: string;
        };
        OwnerOptionList: {
            results: components["schemas"]["OwnerOption"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        PropertyOption: {
            id: components["schemas"]["Id"];
            /** @description The value for the `propertyNames` filter. */
            name: string;
            owner: components["schemas"]["Account"];
        };
        PropertyOptionList: {
            results: components["schemas"]["PropertyOption"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        AssetIdList: {
            results: components["schemas"]["Id"][];
            hits: number;
        };
        /** @enum {string} */
        PropertyAction: "edit" | "delete";
        /** @description A franchise or collection. Its count and its preview come from the assets in it that the caller may see. */
        Property: {
            id: components["schemas"]["Id"];
            /** @example Woodland Friends */
            name: string;
            description: string;
            owner: components["schemas"]["Account"];
            assetCount: number;
            previewImageUrl?: string;
            previews: components["schemas"]["Previews"];
            createdAt: components["schemas"]["Timestamp"];
            updatedAt: components["schemas"]["Timestamp"];
            allowedActions: components["schemas"]["PropertyAction"][];
        };
        PropertyList: {
            results: components["schemas"]["Property"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        PropertyInput: {
            /** @description Unique in the account, whatever its case. */
            name: string;
            /** @description Left out, it keeps its value. */
            description?: string;
        };
        TermsRevision: {
            revision: number;
            createdAt: components["schemas"]["Timestamp"];
            /** @description Plain text with blank lines between paragraphs, or a link. */
            content: {
                text?: string;
                link?: string;
            };
        };
        TermsOfService: {
            id: components["schemas"]["Id"];
            name: string;
            updatedAt: components["schemas"]["Timestamp"];
            revisions: {
                current: components["schemas"]["TermsRevision"];
            };
        };
        TermsOfServiceList: {
            results: components["schemas"]["TermsOfService"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        TermsOfServiceInput: {
            /** @example Character usage rules */
            name: string;
            /** @description Either `text` or `link`. A link is http or https, and is taken as http without a scheme. */
            content: {
                text?: string;
                link?: string;
            };
            /** @description The revision that was edited. A stale one gets 409. */
            revision?: number;
        };
        TermsPreset: {
            id: components["schemas"]["Id"];
            name: string;
            terms: components["schemas"]["AssetTerms"];
            createdAt: components["schemas"]["Timestamp"];
        };
        TermsPresetList: {
            results: components["schemas"]["TermsPreset"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        TermsPresetInput: {
            /** @example Key art */
            name: string;
            terms: components["schemas"]["AssetTermsInput"];
        };
        /** @description What a new asset of the account gets when its terms do not say. */
        TermsDefaults: {
            evaluationNeedsApproval: boolean;
        };
        /** @enum {string} */
        CommunityKind: "owner" | "property";
        CommunityPreview: {
            id: components["schemas"]["Id"];
            type: components["schemas"]["AssetType"];
            title: string;
            previews: components["schemas"]["Previews"];
        };
        /** @enum {string} */
        CommunityAction: "follow";
        /** @description An owner or a property, as the marketplace shows it. */
        Community: {
            kind: components["schemas"]["CommunityKind"];
            id: components["schemas"]["Id"];
            /** @example Northlight Studio */
            name: string;
            owner: components["schemas"]["Account"];
            /** @description How many of its assets are in the marketplace, counted up to 1,000. */
            assetCount: number;
            /** @description True when it has more than `assetCount` says. */
            assetCountCapped: boolean;
            followerCount: number;
            /** @description Whether you follow it. Always false for an API key. */
            following: boolean;
            newest: components["schemas"]["CommunityPreview"][];
            allowedActions: components["schemas"]["CommunityAction"][];
        };
        CommunityList: {
            results: components["schemas"]["Community"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        NewProject: {
            /** @example Lantern Quest */
            name: string;
            description?: string;
            useCase: components["schemas"]["UseCase"];
        };
        /**
         * @description Where the caller's own account keeps the project. A Hidden one is left out of its lists of projects. An Archived one is, too, and is no longer suggested when an asset is added.
         * @enum {string}
         */
        ProjectStatus: "Active" | "Hidden" | "Archived";
        /**
         * @description A `Development` link is a build link.
         * @enum {string}
         */
        LinkType: "Prototype" | "Development";
        ProjectLink: {
            id: components["schemas"]["Id"];
            type: components["schemas"]["LinkType"];
            url: string;
            name: string;
            description: string;
            createdAt: components["schemas"]["Timestamp"];
            /**
             * Format: date-time
             * @description The same as `createdAt`: a link is replaced, never edited.
             */
            updatedAt: string;
        };
        /**
         * @description `proto` is the prototype link, and `prod` the build link.
         * @enum {string}
         */
        MilestoneId: "proto" | "prod";
        /** @enum {string} */
        MilestoneState: "Submitted" | "Settled";
        /** @description A view of the project's newest link of one type, and of its review. A settled one shows the link that was judged. */
        Milestone: {
            id: components["schemas"]["MilestoneId"];
            name: string;
            description: string;
            /** @enum {string} */
            stage: "Proto" | "Prod";
            phase: components["schemas"]["Phase"];
            status: components["schemas"]["MilestoneState"];
            required: boolean;
            approvalRequired: boolean;
            submission: {
                link: string;
                details: string;
            };
            submittedAt: components["schemas"]["Timestamp"];
            settledStatus?: components["schemas"]["ReviewOutcome"];
            settledAt?: components["schemas"]["Timestamp"];
            /** @description What the licensor wrote when settling it. */
            comment?: string;
        };
        /** @description Each is absent until its link is submitted. It is reviewed when its `phase` comes. */
        Milestones: {
            proto?: components["schemas"]["Milestone"];
            prod?: components["schemas"]["Milestone"];
        };
        /**
         * @description Where the furthest milestone stands, unless the prototype is denied.
         * @enum {string}
         */
        MilestoneStatus: "Prototyping" | "Prototype Submitted" | "Prototype Approved" | "Prototype Denied" | "Production Submitted" | "Production Approved" | "Production Denied";
        LicensedFile: {
            id: components["schemas"]["Id"];
            filename: components["schemas"]["Filename"];
            /** Format: int64 */
            byteSize: number;
            sha256: components["schemas"]["Sha256"];
        };
        /** @enum {string} */
        EntitlementLevel: "none" | "evaluation" | "production";
        /** @enum {string} */
        EntitlementReason: "license-active" | "license-tentative" | "license-not-active" | "license-revoked" | "license-cancelled" | "license-expired" | "terms-not-accepted" | "asset-pending" | "asset-denied" | "asset-revoked" | "asset-suspended" | "not-licensed";
        /** @enum {string} */
        LicensedAssetAction: "download" | "remove" | "review" | "revoke";
        /** @description An asset with its terms, version and files as they were when the licensee accepted them. */
        LicensedAsset: {
            licenseId: components["schemas"]["Id"];
            assetId: components["schemas"]["Id"];
            assetVersion: number;
            assetType: components["schemas"]["AssetType"];
            title: string;
            description: string;
            status: components["schemas"]["LicensedAssetStatus"];
            owner: components["schemas"]["Account"];
            previewImageUrl?: string;
            previews: components["schemas"]["Previews"];
            media: components["schemas"]["LicensedFile"][];
            terms: components["schemas"]["AssetTerms"];
            termsOfService: components["schemas"]["AcceptedRevision"];
            scope: components["schemas"]["GrantScope"];
            /** @description Where the schedule departs from this asset's accepted `terms`. */
            differences: components["schemas"]["ScheduleField"][];
            publishedAt?: components["schemas"]["Timestamp"];
            /** @description The asset's current version. An amendment can move the license to it. */
            latestVersion: number;
            entitlement: {
                level: components["schemas"]["EntitlementLevel"];
                reason: components["schemas"]["EntitlementReason"];
            };
            acceptedBy: components["schemas"]["Account"];
            createdAt: components["schemas"]["Timestamp"];
            allowedActions: components["schemas"]["LicensedAssetAction"][];
        };
        /** @enum {string} */
        ContractAction: "download" | "remove";
        Contract: {
            id: components["schemas"]["Id"];
            name: string;
            notes: string;
            documentId?: string;
            path: components["schemas"]["UploadPath"];
            filename: components["schemas"]["Filename"];
            /** Format: int64 */
            byteSize: number;
            sha256: components["schemas"]["Sha256"];
            scan: components["schemas"]["ScanResult"];
            /** @description True for the one that contract approval froze. */
            approved: boolean;
            /**
             * @description Only on a generated Schedule A. It is `Outdated` while the schedule or the assets are not as it states.
             * @enum {string}
             */
            scheduleA?: "Current" | "Outdated";
            party: components["schemas"]["Party"];
            uploadedBy: components["schemas"]["Account"];
            createdAt: components["schemas"]["Timestamp"];
            deletedAt?: components["schemas"]["Timestamp"];
            allowedActions: components["schemas"]["ContractAction"][];
        };
        /** @description A review of the Contract phase keeps the contract and the schedule that it judged. That contract can still be downloaded after it is withdrawn. */
        LicenseReview: {
            id: components["schemas"]["Id"];
            phase: components["schemas"]["Phase"];
            outcome: components["schemas"]["ReviewOutcome"];
            comment: string;
            /** @description A copy of the links that were judged. */
            links: components["schemas"]["ProjectLink"][];
            contractId?: components["schemas"]["Id"];
            contract?: components["schemas"]["Contract"];
            terms?: components["schemas"]["LicenseTerms"];
            reviewedBy: components["schemas"]["Account"];
            createdAt: components["schemas"]["Timestamp"];
        };
        /** @enum {string} */
        LicenseAction: "acceptTerms" | "addAsset" | "describe" | "submitMilestone" | "uploadContract" | "changeSchedule" | "acceptSchedule" | "approve" | "deny" | "extend" | "proposeAmendment" | "proposeSuccessor" | "declareLocation" | "comment" | "revoke" | "cancel" | "viewTotals";
        License: {
            id: components["schemas"]["Id"];
            projectId: components["schemas"]["Id"];
            /** @description The project's name. */
            name: string;
            /** @description The project's description. */
            description: string;
            useCase: components["schemas"]["UseCase"];
            status: components["schemas"]["LicenseStatus"];
            phase: components["schemas"]["Phase"];
            reviewState: components["schemas"]["ReviewState"];
            displayStatus: components["schemas"]["DisplayStatus"];
            milestones: components["schemas"]["Milestones"];
            milestoneStatus: components["schemas"]["MilestoneStatus"];
            submittedAt?: components["schemas"]["Timestamp"];
            /** @description Rises with every change to the deal, but not with a comment or a new name. */
            revision: number;
            role: components["schemas"]["Party"];
            licensor: components["schemas"]["Account"];
            licensee: components["schemas"]["Account"];
            /** @description The assets' owner, who is the licensor. */
            owner: components["schemas"]["Account"];
            licenseeAgreedToTac: boolean;
            licenseeAgreedToTacAt?: components["schemas"]["Timestamp"];
            /** @description The first of `assetIds`, if there is one. */
            assetId?: string;
            assetIds: components["schemas"]["Id"][];
            assets: components["schemas"]["LicensedAsset"][];
            terms: components["schemas"]["LicenseTerms"];
            /** @description The fields of `terms` that a party has set. */
            negotiated: components["schemas"]["ScheduleField"][];
            awaitingLicensee?: components["schemas"]["AwaitingLicensee"];
            openAmendment?: components["schemas"]["OpenAmendment"];
            predecessorId?: components["schemas"]["Id"];
            successorId?: components["schemas"]["Id"];
            /** @description Newest first. */
            contracts: components["schemas"]["Contract"][];
            /** @description Oldest first. */
            reviews: components["schemas"]["LicenseReview"][];
            blockchain?: components["schemas"]["Blockchain"];
            createdAt: components["schemas"]["Timestamp"];
            updatedAt: components["schemas"]["Timestamp"];
            termStartsAt?: components["schemas"]["Timestamp"];
            expiresAt: components["schemas"]["Timestamp"];
            /**
             * Format: date-time
             * @description While revenue meets the threshold, when the renewal that follows `expiresAt` would end.
             */
            renewsUntil?: string;
            endedAt?: components["schemas"]["Timestamp"];
            endReason?: string;
            allowedActions: components["schemas"]["LicenseAction"][];
            /** @description What the caller could do on a live license, were it not for the reason given. */
            blockedActions: {
                action: components["schemas"]["LicenseAction"];
                reason: string;
            }[];
        };
        /** @enum {string} */
        TraceKeyAction: "edit" | "regenerate" | "replace" | "disable" | "enable";
        TraceKey: {
            id: components["schemas"]["Id"];
            projectId: components["schemas"]["Id"];
            environment: components["schemas"]["TraceEnvironment"];
            name: string;
            description: string;
            credentials: {
                clientId: string;
                clientSecretPreview: string;
                /** @description Only in the answer that made it. It is stored hashed. */
                clientSecret?: string;
            };
            createdAt: components["schemas"]["Timestamp"];
            secretCreatedAt: components["schemas"]["Timestamp"];
            disabledAt?: components["schemas"]["Timestamp"];
            lastUsedAt?: components["schemas"]["Timestamp"];
            allowedActions: components["schemas"]["TraceKeyAction"][];
        };
        /** @enum {string} */
        ProjectAction: "edit" | "addAsset" | "addLink" | "removePrototypeLink" | "removeDevelopmentLink" | "hide" | "archive" | "restore" | "manageTraceKeys" | "viewEvents" | "importRevenue";
        /** @description A licensor sees only its own licenses here, and the phase, images and assets of those. */
        Project: {
            id: components["schemas"]["Id"];
            name: string;
            description: string;
            useCase: components["schemas"]["UseCase"];
            phase: components["schemas"]["Phase"];
            status: components["schemas"]["ProjectStatus"];
            role: components["schemas"]["Party"];
            owner: components["schemas"]["Account"];
            /** @description Previews of the licensed assets. */
            images: string[];
            links: components["schemas"]["ProjectLink"][];
            /** @description Oldest first. Without `licenses:read`, this, `assets` and `images` are empty. */
            licenses: components["schemas"]["License"][];
            /** @description The assets of the live licenses. */
            assets: components["schemas"]["LicensedAsset"][];
            /** @description Its trace keys, without their secrets. Empty for a licensor. */
            applications: components["schemas"]["TraceKey"][];
            createdAt: components["schemas"]["Timestamp"];
            allowedActions: components["schemas"]["ProjectAction"][];
        };
        ProjectList: {
            results: components["schemas"]["Project"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        ProjectChanges: {
            name?: string;
            description?: string;
            useCase?: components["schemas"]["UseCase"];
        };
        ProjectStatusInput: {
            status: components["schemas"]["ProjectStatus"];
        };
        NewProjectLink: {
            type: components["schemas"]["LinkType"];
            /**
             * @description http or https. Without a scheme, `http://` is put in front.
             * @example https://example.com/prototype
             */
            url: string;
            name?: string;
            description?: string;
        };
        /**
         * @description What the asset is wanted for. It is the project's description.
         * @example The guide in a puzzle game.
         */
        RequestDescription: string;
        /**
         * Format: date-time
         * @description Ignored. The server's time is the time of acceptance.
         */
        AgreedAt: string;
        NewLicenseRequest: {
            /** @description One asset. Add more with `licenses.addAsset`. */
            assets: {
                id: components["schemas"]["Id"];
                /** @description The version that the person saw. An older one gets 409. */
                version?: number;
            }[];
            useCase: components["schemas"]["UseCase"];
            description: components["schemas"]["RequestDescription"];
            /** @description The new project's name. By default, the asset's title and the use case. */
            name?: string;
            /** @description Accepts the asset's own terms of service, or else the default terms. It must be true. */
            licenseeAgreedToTac: boolean;
            licenseeAgreedToTacAt?: components["schemas"]["AgreedAt"];
            /** @description The terms that the person read. If the asset has others by now, the answer is 409. */
            termsOfService?: {
                id: components["schemas"]["Id"];
                revision: number;
            };
        };
        /** @enum {string} */
        DocumentType: "ScheduleA";
        /** @description The contract's number in your own records. */
        SuppliedDocumentId: string;
        /** @description One of the license's `contracts`. */
        UploadedDocument: {
            documentType: components["schemas"]["DocumentType"];
            /** @description A file is never moved, so both paths are the reference of its upload. */
            storageSpecs: {
                extension: string;
                /** @description The contract's id. */
                generatedDocumentId: string;
                generatedFileName: string;
                originalFileName: components["schemas"]["Filename"];
                originalStorageFullPath: components["schemas"]["UploadPath"];
                generatedStorageFullPath: components["schemas"]["UploadPath"];
            };
            uploadedAt: components["schemas"]["Timestamp"];
            uploadedBy: components["schemas"]["Account"];
            licenseeSuppliedDocumentId?: components["schemas"]["SuppliedDocumentId"];
        };
        /** @description `status`, `phase` and `revision` are as the event left them, except that a review names the phase it judged. */
        LicenseEvent: {
            id: components["schemas"]["Id"];
            type: components["schemas"]["LicenseEventType"];
            createdOn: components["schemas"]["Timestamp"];
            status: components["schemas"]["LicenseStatus"];
            phase: components["schemas"]["Phase"];
            revision: number;
            account?: components["schemas"]["Account"];
            user?: components["schemas"]["Account"];
            /** @description The API key that acted, if one did. `user` is then its maker. */
            apiKeyId?: string;
            outcome?: components["schemas"]["ReviewOutcome"];
            reviewId?: components["schemas"]["Id"];
            comment?: string;
            assetId?: components["schemas"]["Id"];
            assetTitle?: string;
            contractId?: components["schemas"]["Id"];
            contractName?: string;
            url?: string;
            party?: components["schemas"]["Party"];
            previousTerms?: components["schemas"]["LicenseTerms"];
            terms?: components["schemas"]["LicenseTerms"];
            amendmentId?: components["schemas"]["Id"];
            amendmentKind?: components["schemas"]["AmendmentKind"];
            expiresAt?: components["schemas"]["Timestamp"];
        };
        /** @description A license, with its documents and its latest events. */
        LicenseRequest: components["schemas"]["License"] & {
            /** @description By contract id. */
            uploads: {
                [key: string]: components["schemas"]["UploadedDocument"];
            };
            /** @description The newest 100, oldest first. */
            events: components["schemas"]["LicenseEvent"][];
        };
        /** @description A field that is left out stays as it is. One that is sent holds for every asset on the license. */
        LicenseTermsInput: {
            revenue?: components["schemas"]["RevenueShare"];
            revenueBasis?: components["schemas"]["RevenueBasis"];
            revenueScope?: components["schemas"]["RevenueScope"];
            fixedFee?: components["schemas"]["Money"];
            exclusivity?: components["schemas"]["Exclusivity"];
            platforms?: components["schemas"]["Coverage"][];
            territories?: components["schemas"]["Coverage"][];
            /**
             * @description Counted from contract approval.
             * @example 12
             */
            termOfContractInMonths?: number;
            revenueThresholds?: components["schemas"]["RevenueThresholds"];
            licenseeWillProvideRoyaltyStatements?: boolean;
            newElementsWillBeMadeAvailable?: boolean;
            /**
             * Format: int64
             * @description In whole dollars. It is recorded, not billed.
             */
            minSpendByLicenseeInUsd?: number;
            launchDates?: components["schemas"]["DateRange"];
            marketingDates?: components["schemas"]["DateRange"];
        };
        /** @description The license's revision when the caller looked at it. A stale one gets 409. */
        SeenRevision: number;
        /** @description A field that is left out stays as it is. */
        LicenseRequestChanges: {
            id: components["schemas"]["Id"];
            description?: components["schemas"]["RequestDescription"];
            useCase?: components["schemas"]["UseCase"];
            terms?: components["schemas"]["LicenseTermsInput"];
            /** @description True accepts the default terms on a license that has accepted none. */
            licenseeAgreedToTac?: boolean;
            licenseeAgreedToTacAt?: components["schemas"]["AgreedAt"];
            revision?: components["schemas"]["SeenRevision"];
        };
        DescriptionChange: {
            description: components["schemas"]["RequestDescription"];
        };
        /** @description Shown to the other party. */
        CommentText: string;
        MilestoneChanges: {
            /** @description The licensee sends a `submission`. The licensor sends the status `Settled` and a `settledStatus`. The other fields of a `Milestone` are the server's, and are ignored. */
            milestone: {
                status?: components["schemas"]["MilestoneState"];
                submission?: {
                    /**
                     * @description An http or https address. One without a scheme gets `http://`.
                     * @example https://example.com/prototype
                     */
                    link: string;
                    details?: string;
                };
                settledStatus?: components["schemas"]["ReviewOutcome"];
                comment?: components["schemas"]["CommentText"];
            };
            revision?: components["schemas"]["SeenRevision"];
        };
        UploadedDocumentList: {
            results: components["schemas"]["UploadedDocument"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        /** @description Ignored. The server decides where a file is kept. */
        DestinationPath: string;
        DocumentRegistration: {
            sourcePath: components["schemas"]["UploadPath"];
            destinationPath?: components["schemas"]["DestinationPath"];
            licenseeSuppliedDocumentId?: components["schemas"]["SuppliedDocumentId"];
        };
        DocumentMove: {
            sourcePath: components["schemas"]["UploadPath"];
            destinationPath?: components["schemas"]["DestinationPath"];
        };
        /** @description Name the uploaded file in `moveFileOpts.sourcePath`, or in `upload.storageSpecs.originalStorageFullPath`. */
        DocumentUpload: {
            /** @description The other fields of an `UploadedDocument` are the server's, and are ignored. */
            upload?: {
                documentType?: components["schemas"]["DocumentType"];
                licenseeSuppliedDocumentId?: components["schemas"]["SuppliedDocumentId"];
                storageSpecs?: {
                    originalStorageFullPath?: components["schemas"]["UploadPath"];
                };
            };
            moveFileOpts?: components["schemas"]["DocumentMove"];
        };
        /** @description `organization` is there when the caller acts as one, and `license` when a live one holds the asset. */
        RequestInitPage: {
            user: components["schemas"]["Account"];
            organization?: components["schemas"]["Account"];
            asset: components["schemas"]["Asset"];
            license?: components["schemas"]["LicenseRequest"];
        };
        /** @description `asset` is absent once the caller may no longer see it. The license keeps it as it was accepted. */
        RequestEditPage: {
            user: components["schemas"]["Account"];
            organization?: components["schemas"]["Account"];
            asset?: components["schemas"]["Asset"];
            license: components["schemas"]["LicenseRequest"];
        };
        LicenseSearch: {
            project?: components["schemas"]["Id"];
            licensor?: components["schemas"]["Id"];
            status?: components["schemas"]["LicenseStatus"];
            count?: number;
            lastId?: string;
        };
        LicenseList: {
            results: components["schemas"]["License"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        /**
         * @description For a licensor: a `Submission` to review, or `PendingAssets`, a `Derivative` or a `Location` to approve. For a licensee: a `Denial` to answer, a `ScheduleChange` or a contract of the licensor's to accept, or the `NextStep` of a license with nothing submitted. For either: the other party's `Proposal` of an amendment or a successor. Later releases may add kinds.
         * @enum {string}
         */
        InboxKind: "Submission" | "PendingAssets" | "Derivative" | "Location" | "Proposal" | "ScheduleChange" | "Denial" | "NextStep";
        /**
         * @description It is `Lapsed` once the derivative has another parent, or either asset another owner.
         * @enum {string}
         */
        DerivativeStatus: "Requested" | "Approved" | "Denied" | "Withdrawn" | "Lapsed";
        /** @enum {string} */
        DerivativeAction: "approve" | "deny" | "withdraw";
        /** @description The licensor owns the parent, and the licensee the derivative. */
        DerivativeApproval: {
            id: components["schemas"]["Id"];
            status: components["schemas"]["DerivativeStatus"];
            /** @description The license to the parent under which it was asked for. */
            licenseId: string;
            asset: components["schemas"]["NamedAsset"];
            parent: components["schemas"]["NamedAsset"];
            licensor: components["schemas"]["Account"];
            licensee: components["schemas"]["Account"];
            message: string;
            createdAt: components["schemas"]["Timestamp"];
            /** @description The derivative's version when it was approved or denied. */
            reviewedVersion?: number;
            decidedAt?: components["schemas"]["Timestamp"];
            /** @description What was said with the latest decision. */
            comment?: string;
            allowedActions: components["schemas"]["DerivativeAction"][];
        };
        /** @description A license has at most one item of each kind. */
        InboxItem: {
            id: string;
            kind: components["schemas"]["InboxKind"];
            waitingSince: components["schemas"]["Timestamp"];
            /** @description By the server's clock. */
            waitingSeconds: number;
            license: components["schemas"]["License"];
            derivative?: components["schemas"]["DerivativeApproval"];
        };
        InboxList: {
            results: components["schemas"]["InboxItem"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        /**
         * @description `title` is the project's name. Texts sort by their first 100 characters, whatever their case and accents.
         * @enum {string}
         */
        LicenseSortField: "createdAt" | "title" | "description" | "licensor" | "licensee";
        AssetReviewInput: {
            outcome: components["schemas"]["ReviewOutcome"];
            comment?: components["schemas"]["CommentText"];
        };
        AssetRevocation: {
            reason?: components["schemas"]["CommentText"];
        };
        /** @description Fields to put back to their defaults. This is how a fee, a threshold or a date range is removed. */
        ScheduleReset: components["schemas"]["ScheduleField"][];
        ScheduleChanges: {
            terms?: components["schemas"]["LicenseTermsInput"];
            reset?: components["schemas"]["ScheduleReset"];
            comment?: components["schemas"]["CommentText"];
            revision?: components["schemas"]["SeenRevision"];
        };
        ScheduleAcceptance: {
            revision: components["schemas"]["SeenRevision"];
            comment?: components["schemas"]["CommentText"];
        };
        LicenseExtension: {
            /**
             * @description Added to the time that is left.
             * @example 30
             */
            days: number;
            comment?: components["schemas"]["CommentText"];
            revision?: components["schemas"]["SeenRevision"];
        };
        /**
         * @description A proposal has `Lapsed` when the deal that it would change has changed in another way, or its time is over.
         * @enum {string}
         */
        AmendmentStatus: "Proposed" | "Accepted" | "Declined" | "Withdrawn" | "Lapsed";
        GrantedAsset: {
            assetId: components["schemas"]["Id"];
            assetVersion: number;
            title: string;
            scope: components["schemas"]["GrantScope"];
            terms: components["schemas"]["AssetTerms"];
            termsOfService: components["schemas"]["AcceptedRevision"];
        };
        /** @description What a license grants. A successor's term starts when it is accepted, so its `expiresAt` is absent. */
        DealSummary: {
            terms: components["schemas"]["LicenseTerms"];
            /** @description The Approved assets. */
            assets: components["schemas"]["GrantedAsset"][];
            expiresAt?: components["schemas"]["Timestamp"];
        };
        /** @enum {string} */
        AmendmentAction: "accept" | "decline" | "withdraw";
        Amendment: {
            id: components["schemas"]["Id"];
            licenseId: components["schemas"]["Id"];
            kind: components["schemas"]["AmendmentKind"];
            status: components["schemas"]["AmendmentStatus"];
            party: components["schemas"]["Party"];
            proposedBy: components["schemas"]["Account"];
            comment: string;
            before: components["schemas"]["DealSummary"];
            after: components["schemas"]["DealSummary"];
            createdAt: components["schemas"]["Timestamp"];
            decidedBy?: components["schemas"]["Account"];
            decidedAt?: components["schemas"]["Timestamp"];
            decisionComment?: string;
            successorId?: components["schemas"]["Id"];
            allowedActions: components["schemas"]["AmendmentAction"][];
        };
        AmendmentList: {
            results: components["schemas"]["Amendment"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        /** @description Without `kind` it is an `Amendment`, which must change something. A `Successor` need not. */
        NewAmendment: {
            kind?: components["schemas"]["AmendmentKind"];
            terms?: components["schemas"]["LicenseTermsInput"];
            reset?: components["schemas"]["ScheduleReset"];
            /** @description Each joins with its current version and terms. One that the license holds moves to its current version. */
            addAssetIds?: components["schemas"]["Id"][];
            removeAssetIds?: components["schemas"]["Id"][];
            comment?: components["schemas"]["CommentText"];
            revision?: components["schemas"]["SeenRevision"];
        };
        AmendmentPreview: {
            before: components["schemas"]["DealSummary"];
            after: components["schemas"]["DealSummary"];
        };
        AmendmentAnswer: {
            comment?: components["schemas"]["CommentText"];
        };
        /** @enum {string} */
        LocationStatus: "Proposed" | "Accepted" | "Declined" | "Withdrawn";
        /** @enum {string} */
        LocationAction: "accept" | "decline" | "withdraw";
        /** @description A place where the licensee publishes. It covers the page at `url` and every page below it. */
        LicenseLocation: {
            id: components["schemas"]["Id"];
            licenseId: components["schemas"]["Id"];
            /** @description In its normal form. */
            url: string;
            status: components["schemas"]["LocationStatus"];
            /** @description Given when it was declared. */
            note: string;
            /** @description Given with the latest answer or withdrawal. */
            comment?: string;
            createdAt: components["schemas"]["Timestamp"];
            acceptedAt?: components["schemas"]["Timestamp"];
            endedAt?: components["schemas"]["Timestamp"];
            endedBy?: components["schemas"]["Party"];
            allowedActions: components["schemas"]["LocationAction"][];
        };
        LicenseLocationList: {
            results: components["schemas"]["LicenseLocation"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        NewLocation: {
            /**
             * @description A site, or a channel, path or page on one. The scheme may be left out.
             * @example youtube.com/@kitefield
             */
            url: string;
            note?: components["schemas"]["CommentText"];
        };
        LocationAnswer: {
            comment?: components["schemas"]["CommentText"];
        };
        NewComment: {
            comment: components["schemas"]["CommentText"];
        };
        LicenseReviewInput: {
            phase: components["schemas"]["Phase"];
            outcome: components["schemas"]["ReviewOutcome"];
            comment?: components["schemas"]["CommentText"];
            revision?: components["schemas"]["SeenRevision"];
        };
        NewContract: {
            /** @example Signed agreement */
            name: string;
            path: components["schemas"]["UploadPath"];
            documentId?: string;
            notes?: string;
        };
        LicenseStatusInput: {
            /**
             * @description The licensor revokes; the licensee cancels.
             * @enum {string}
             */
            status: "Revoked" | "Cancelled";
            reason?: components["schemas"]["CommentText"];
        };
        LicenseEventList: {
            results: components["schemas"]["LicenseEvent"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        /**
         * @description `Available`: no grant meets what was asked. `NonExclusiveOnly`: only non-exclusive grants do, so an exclusive one would be refused. `Reserved`: an exclusive grant meets some of it, so any grant of all of it would be refused. `NotOffered`: the asset does not allow this use case.
         * @enum {string}
         */
        AvailabilityStatus: "Available" | "NonExclusiveOnly" | "Reserved" | "NotOffered";
        /** @description Days on which a scope is granted, a possible renewal included. Grants of one scope that overlap are joined. */
        Reservation: {
            scope: components["schemas"]["GrantScope"];
            startsOn: components["schemas"]["CalendarDate"];
            endsOn?: components["schemas"]["CalendarDate"];
        };
        UseCaseAvailability: {
            useCase: components["schemas"]["UseCase"];
            status: components["schemas"]["AvailabilityStatus"];
            /** @description Up to 100, the exclusive ones first, then by their start. */
            reservations: components["schemas"]["Reservation"][];
        };
        UseCaseAvailabilityList: {
            results: components["schemas"]["UseCaseAvailability"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        /** @enum {string} */
        HoldAction: "edit" | "release";
        /** @description A deal made elsewhere. By default it is exclusive, starts on the day it is recorded, and has no end. */
        Hold: {
            id: components["schemas"]["Id"];
            assetId: components["schemas"]["Id"];
            name: string;
            useCases: components["schemas"]["UseCase"][];
            exclusivity: components["schemas"]["Exclusivity"];
            platforms: components["schemas"]["Coverage"][];
            territories: components["schemas"]["Coverage"][];
            startsOn: components["schemas"]["CalendarDate"];
            endsOn?: components["schemas"]["CalendarDate"];
            hasEnded: boolean;
            createdAt: components["schemas"]["Timestamp"];
            updatedAt: components["schemas"]["Timestamp"];
            allowedActions: components["schemas"]["HoldAction"][];
        };
        HoldList: {
            results: components["schemas"]["Hold"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        /**
         * @description Naming no use case, platform or territory means all of them. Both days count, in UTC.
         * @example {
         *       "name": "Board game edition",
         *       "useCases": [
         *         "Games"
         *       ],
         *       "exclusivity": "Exclusive",
         *       "endsOn": "2028-06-30"
         *     }
         */
        HoldInput: {
            /** @description What the deal is. Only the owner sees it. */
            name: string;
            useCases?: components["schemas"]["UseCase"][];
            exclusivity?: components["schemas"]["Exclusivity"];
            platforms?: components["schemas"]["Coverage"][];
            territories?: components["schemas"]["Coverage"][];
            startsOn?: components["schemas"]["CalendarDate"];
            endsOn?: components["schemas"]["CalendarDate"];
        };
        /**
         * @description It is `Accepted` once one of its assets is on a license of the recipient. Only an Open one expires.
         * @enum {string}
         */
        OfferStatus: "Open" | "Accepted" | "Declined" | "Withdrawn" | "Expired";
        /**
         * @description `license` adds its assets to a license, in the ordinary way.
         * @enum {string}
         */
        OfferAction: "license" | "decline" | "withdraw";
        Offer: {
            id: components["schemas"]["Id"];
            status: components["schemas"]["OfferStatus"];
            owner: components["schemas"]["Account"];
            recipient?: components["schemas"]["Account"];
            /** @description It has no recipient until its link is claimed. */
            byLink: boolean;
            /** @description The single-use link, with its secret in `token`. It is given only once, on creation. */
            link?: string;
            message: string;
            terms?: components["schemas"]["LicenseTermsInput"];
            /** @description Where a copy was found. It becomes a Proposed location of each license that takes the offer up. */
            location?: string;
            /** @description How many assets were offered. */
            assetCount: number;
            /** @description Those that the caller can open now. */
            assetIds: components["schemas"]["Id"][];
            firstAsset?: components["schemas"]["Asset"];
            /** @description The licenses that took it up. */
            licenses: {
                id: components["schemas"]["Id"];
                projectName: string;
            }[];
            createdAt: components["schemas"]["Timestamp"];
            expiresAt?: components["schemas"]["Timestamp"];
            endedAt?: components["schemas"]["Timestamp"];
            /** @description What was said when it was declined or withdrawn. */
            endComment?: string;
            allowedActions: components["schemas"]["OfferAction"][];
        };
        OfferList: {
            results: components["schemas"]["Offer"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        NewOffer: {
            assetIds: components["schemas"]["Id"][];
            /** @description The username or the id of a user or an organization. Leave it out for a single-use link. */
            recipient?: string;
            message?: components["schemas"]["CommentText"];
            expiresAt?: components["schemas"]["Timestamp"];
            terms?: components["schemas"]["LicenseTermsInput"];
        };
        OfferToken: {
            /** @description The `token` parameter of the link. */
            token: string;
        };
        /** @enum {string} */
        OfferLinkAction: "claim";
        OfferLink: {
            owner: components["schemas"]["Account"];
            message: string;
            /** @description As in the offer. */
            location?: string;
            assetCount: number;
            expiresAt?: components["schemas"]["Timestamp"];
            /** @description Set if the caller made the offer or has claimed it. */
            offerId?: string;
            allowedActions: components["schemas"]["OfferLinkAction"][];
        };
        OfferEnding: {
            comment?: components["schemas"]["CommentText"];
        };
        /** @enum {string} */
        DerivationAction: "request";
        /** @description Without a parent of another owner, an asset needs nothing and has no `parentOwner`. */
        Derivation: {
            mayBePublic: boolean;
            parentOwner?: components["schemas"]["Account"];
            entitlement?: components["schemas"]["EntitlementLevel"];
            approval?: components["schemas"]["DerivativeApproval"];
            allowedActions: components["schemas"]["DerivationAction"][];
        };
        DerivativeApprovalList: {
            results: components["schemas"]["DerivativeApproval"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        NewDerivativeApproval: {
            assetId: components["schemas"]["Id"];
            message?: components["schemas"]["CommentText"];
        };
        DerivativeReviewInput: {
            outcome: components["schemas"]["ReviewOutcome"];
            comment?: components["schemas"]["CommentText"];
        };
        DerivativeWithdrawal: {
            comment?: components["schemas"]["CommentText"];
        };
        NewTraceKey: {
            projectId: components["schemas"]["Id"];
            environment: components["schemas"]["TraceEnvironment"];
            name?: string;
            description?: string;
        };
        /** @description One key for each environment at most, so it has no pages. */
        TraceKeyList: components["schemas"]["TraceKey"][];
        TraceKeyChanges: {
            name?: string;
            description?: string;
            /** @description Build keys only. The old secret and its tokens stop at once. */
            regenerateSecret?: boolean;
        };
        TraceKeyReplacement: {
            /** @example The secret was printed in a build log. */
            reason: string;
        };
        /** @description RFC 6749 section 4.4. The credentials go here or in a Basic Authorization header. */
        TokenRequest: {
            /** @example client_credentials */
            grant_type: string;
            client_id?: string;
            client_secret?: string;
            scope?: string;
        };
        /** @description RFC 6749 section 5.2, with the fields of any other failure. */
        OAuthError: components["schemas"]["Problem"] & {
            /** @example invalid_client */
            error: string;
            error_description: string;
        };
        TraceToken: {
            access_token: string;
            /** @enum {string} */
            token_type: "Bearer";
            /** @example 900 */
            expires_in: number;
            /** @example trace */
            scope: string;
        };
        OAuthMetadata: {
            issuer: string;
            token_endpoint: string;
            /** @description These keys check offline grants. Tokens are opaque. */
            jwks_uri: string;
            grant_types_supported: string[];
            token_endpoint_auth_methods_supported: string[];
            scopes_supported: string[];
            response_types_supported: string[];
        };
        OfflineGrant: {
            assetId: components["schemas"]["Id"];
            /** @description Null for an asset that was never licensed to the project. */
            licenseId: string | null;
            level: components["schemas"]["EntitlementLevel"];
            reason: components["schemas"]["EntitlementReason"];
            /** @description A compact JWS with `alg` EdDSA and `typ` licet-grant+jwt. Its claims are `iss`, `aud` (the project), `sub` (the asset), `licenseId`, `level`, `environment`, `iat` and `exp`. Absent when the level is `none`, and while a license outlives its `expiresAt` because it waits for a review. */
            grant?: string;
            expiresAt?: components["schemas"]["Timestamp"];
        };
        OfflineGrantList: {
            results: components["schemas"]["OfflineGrant"][];
        };
        PublicGrantKey: {
            kid: string;
            /** @example OKP */
            kty: string;
            /** @example Ed25519 */
            crv: string;
            x: string;
            /** @example EdDSA */
            alg: string;
            /** @example sig */
            use: string;
        };
        /** @description A JSON Web Key Set (RFC 7517) of Ed25519 keys (RFC 8037). */
        GrantKeySet: {
            keys: components["schemas"]["PublicGrantKey"][];
        };
        Entitlement: {
            assetId: components["schemas"]["Id"];
            /** @description Null for an asset that was never licensed to the project. */
            licenseId: string | null;
            level: components["schemas"]["EntitlementLevel"];
            reason: components["schemas"]["EntitlementReason"];
        };
        EntitlementList: {
            results: components["schemas"]["Entitlement"][];
        };
        /** @description Chosen by the sender. Unique per project and environment. Case and spaces count. */
        TraceEventId: string;
        /** @enum {string} */
        TraceEventType: "usage" | "revenue";
        /** @description A `revenue` event needs `amount` and `currency`. A `usage` event counts `quantity`, 1 by default. */
        TraceEvent: {
            id: components["schemas"]["TraceEventId"];
            type: components["schemas"]["TraceEventType"];
            /** Format: date-time */
            occurredAt: string;
            assetId?: components["schemas"]["Id"];
            quantity?: number;
            /**
             * Format: int64
             * @description In the currency's minor unit, such as cents. Negative for a refund.
             */
            amount?: number;
            /**
             * @description An ISO 4217 code.
             * @example USD
             */
            currency?: string;
            platform?: string;
            /** @description An ISO 3166 code. */
            territory?: string;
            url?: string;
        };
        TraceEventBatch: {
            /** @description An event that is not valid is listed in `rejected`, and the others are still taken. */
            events: components["schemas"]["TraceEvent"][];
        };
        /** @enum {string} */
        TraceRejectionCode: "invalid-event" | "id-conflict" | "unknown-currency" | "fractional-amount" | "amount-too-large" | "total-too-large" | "asset-not-licensed" | "date-in-future";
        TraceReceipt: {
            /** @description Events that were stored by this call. */
            accepted: number;
            /** @description Events that were already stored with the same content. */
            duplicates: number;
            rejected: {
                id: components["schemas"]["TraceEventId"];
                code: components["schemas"]["TraceRejectionCode"];
                message: string;
            }[];
        };
        /**
         * Format: int64
         * @description A state of the events of one project and environment. It rises with each stored batch and each void.
         */
        StreamRevision: number;
        /**
         * @description Why an event that names an asset is outside the license, as that stood at the event's date. `license-not-active` is a Launch report before activation. `asset-not-granted` is an asset that was pending, denied or removed. Later releases may add reasons.
         * @enum {string}
         */
        TraceFlagReason: "license-ended" | "license-not-active" | "asset-revoked" | "asset-not-granted" | "platform-not-granted" | "territory-not-granted";
        /** @enum {string} */
        ReportedEventAction: "void";
        ReportedEvent: {
            /** @description The sender's id. Where it holds the id of an asset that you may not see, `…` stands in for that part. */
            id: string;
            projectId: components["schemas"]["Id"];
            environment: components["schemas"]["TraceEnvironment"];
            type: components["schemas"]["TraceEventType"];
            occurredAt: components["schemas"]["Timestamp"];
            receivedAt: components["schemas"]["Timestamp"];
            asset?: components["schemas"]["NamedAsset"];
            quantity?: number;
            /**
             * Format: int64
             * @description In the currency's minor unit. Negative for a refund.
             */
            amount?: number;
            currency?: string;
            platform?: string;
            territory?: string;
            /** @description Left out, like `asset`, when the event names another licensor's asset. */
            url?: string;
            /** @description The import that brought it. Only the creator sees this. */
            importId?: string;
            flag?: components["schemas"]["TraceFlagReason"];
            /** @description Set when the event no longer counts. */
            voided?: {
                voidId: components["schemas"]["Id"];
                reason: string;
                voidedAt: components["schemas"]["Timestamp"];
            };
            allowedActions: components["schemas"]["ReportedEventAction"][];
        };
        ReportedEventList: {
            results: components["schemas"]["ReportedEvent"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
            allowedActions: components["schemas"]["ReportedEventAction"][];
        };
        /** @description Exactly one of `ids`, `importId`, or `occurredFrom` with `occurredTo`. Both ends are included, and a date stands for its whole day in UTC. Events that are already voided are left alone. */
        VoidSelection: {
            ids?: components["schemas"]["TraceEventId"][];
            importId?: components["schemas"]["Id"];
            occurredFrom?: components["schemas"]["DateOrTime"];
            occurredTo?: components["schemas"]["DateOrTime"];
            type?: components["schemas"]["TraceEventType"];
        };
        EventTotals: {
            /** Format: int64 */
            events: number;
            /**
             * Format: int64
             * @description The sum of the usage events' quantities.
             */
            usage: number;
            /** @description One sum for each currency, in its minor unit. */
            revenue: {
                currency: string;
                /** Format: int64 */
                amount: number;
            }[];
            firstOccurredAt?: components["schemas"]["Timestamp"];
            lastOccurredAt?: components["schemas"]["Timestamp"];
        };
        /** @description A licensor's `totals` cover only the events that it may see, and it is not shown `selection`. */
        EventVoid: {
            id: components["schemas"]["Id"];
            projectId: components["schemas"]["Id"];
            environment: components["schemas"]["TraceEnvironment"];
            reason: string;
            selection?: components["schemas"]["VoidSelection"];
            totals: components["schemas"]["EventTotals"];
            createdBy: components["schemas"]["Account"];
            createdAt: components["schemas"]["Timestamp"];
        };
        EventVoidList: {
            results: components["schemas"]["EventVoid"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        /** @description With the preview's `revision` as `asOfRevision`, events that arrived after the preview are left alone. */
        NewVoid: {
            projectId: components["schemas"]["Id"];
            environment: components["schemas"]["TraceEnvironment"];
            selection: components["schemas"]["VoidSelection"];
            /** @description Shown to the licensors who can see the events. */
            reason: string;
            asOfRevision?: components["schemas"]["StreamRevision"];
        };
        VoidPreviewRequest: {
            projectId: components["schemas"]["Id"];
            environment: components["schemas"]["TraceEnvironment"];
            selection: components["schemas"]["VoidSelection"];
        };
        VoidPreview: {
            totals: components["schemas"]["EventTotals"];
            revision: components["schemas"]["StreamRevision"];
            /** @description Those who would be told, and would see the reason. */
            licensors: components["schemas"]["Account"][];
        };
        RowCounts: {
            /** @description Rows that are new. */
            accepted: number;
            /** @description Rows that were already counted. */
            duplicates: number;
            /** @description Rows that are no sale, such as totals. */
            skipped: number;
            /** @description Rows with a fault. */
            rejected: number;
        };
        /** @enum {string} */
        RevenueImportAction: "void";
        /** @description `totals` are of the events that it added. */
        RevenueImport: {
            id: components["schemas"]["Id"];
            projectId: components["schemas"]["Id"];
            environment: components["schemas"]["TraceEnvironment"];
            filename: string;
            sha256: string;
            counts: components["schemas"]["RowCounts"];
            totals: components["schemas"]["EventTotals"];
            /** @description Set when it was voided as a whole. */
            voided?: {
                voidId: components["schemas"]["Id"];
                reason: string;
                voidedAt: components["schemas"]["Timestamp"];
            };
            createdBy: components["schemas"]["Account"];
            createdAt: components["schemas"]["Timestamp"];
            allowedActions: components["schemas"]["RevenueImportAction"][];
        };
        RevenueImportList: {
            results: components["schemas"]["RevenueImport"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        ColumnHeading: string;
        /** @description The heading of the column that holds each field. In a request, one that is left out is recognised by its heading, and an empty one is not read. */
        ImportColumns: {
            date?: components["schemas"]["ColumnHeading"];
            amount?: components["schemas"]["ColumnHeading"];
            currency?: components["schemas"]["ColumnHeading"];
            id?: components["schemas"]["ColumnHeading"];
            type?: components["schemas"]["ColumnHeading"];
            asset?: components["schemas"]["ColumnHeading"];
            platform?: components["schemas"]["ColumnHeading"];
            territory?: components["schemas"]["ColumnHeading"];
        };
        /**
         * @description The order of day, month and year, for dates that do not show it, such as 03/04/2027.
         * @enum {string}
         */
        DateOrder: "dmy" | "mdy" | "ymd";
        /**
         * @description `point` for 1,234.50 and `comma` for 1.234,50.
         * @enum {string}
         */
        DecimalMark: "point" | "comma";
        /** @description What the file does not say itself. */
        ImportFormat: {
            columns?: components["schemas"]["ImportColumns"];
            dateOrder?: components["schemas"]["DateOrder"];
            decimalMark?: components["schemas"]["DecimalMark"];
            /**
             * @description For rows that name none.
             * @example USD
             */
            currency?: string;
            /** @description For rows that name none. */
            platform?: string;
            /** @description Of a workbook. By default the one with the most known headings. */
            sheet?: string;
        };
        NewRevenueImport: {
            projectId: components["schemas"]["Id"];
            environment?: components["schemas"]["TraceEnvironment"];
            /** @description From `POST /files/upload`. A CSV, TSV or XLSX file of up to 10 MB and 50,000 rows. */
            path: string;
            format?: components["schemas"]["ImportFormat"];
            /** @description Import the good rows of a file that has bad ones. */
            skipRejected?: boolean;
        };
        /** @description As a spreadsheet program numbers it, counting titles and empty rows. */
        RowNumber: number;
        SampleRow: {
            row: components["schemas"]["RowNumber"];
            /** @description The event's id. */
            id: string;
            occurredAt: components["schemas"]["Timestamp"];
            /**
             * Format: int64
             * @description In the currency's minor unit.
             */
            amount: number;
            currency: string;
            assetId?: components["schemas"]["Id"];
            platform?: string;
            territory?: string;
            /** @description False if it is already counted. */
            isNew: boolean;
        };
        SkippedRow: {
            row: components["schemas"]["RowNumber"];
            /**
             * @description A sum of other rows, a line of text, a usage event, or a sale that was voided.
             * @enum {string}
             */
            reason: "total" | "note" | "usage" | "voided";
        };
        /** @enum {string} */
        RowRejectionCode: "extra-cells" | "missing-date" | "invalid-date" | "ambiguous-date" | "date-in-future" | "missing-amount" | "invalid-amount" | "ambiguous-amount" | "fractional-amount" | "amount-too-large" | "missing-currency" | "unknown-currency" | "currency-mismatch" | "asset-not-licensed" | "unknown-territory" | "invalid-platform" | "invalid-id" | "id-conflict";
        RejectedRow: {
            row: components["schemas"]["RowNumber"];
            /** @description The heading. Absent when the fault is in no one cell. */
            column?: string;
            /** @description The start of the cell. */
            value?: string;
            code: components["schemas"]["RowRejectionCode"];
            message: string;
        };
        ImportPreview: {
            filename: string;
            sheet?: string;
            sheets: string[];
            headerRow: components["schemas"]["RowNumber"];
            /** @description An empty or repeated heading gets its column's number. */
            headings: string[];
            columns: components["schemas"]["ImportColumns"];
            /** @description No row is read until `format.columns` names these. */
            missingColumns: ("date" | "amount")[];
            /** @description Those that dates were read in. */
            dateOrders: components["schemas"]["DateOrder"][];
            /** @description Those that amounts were read with. */
            decimalMarks: components["schemas"]["DecimalMark"][];
            counts: components["schemas"]["RowCounts"];
            totals: components["schemas"]["EventTotals"];
            /** @description The first 10 sales. */
            sample: components["schemas"]["SampleRow"][];
            /** @description The first 1,000. */
            skipped: components["schemas"]["SkippedRow"][];
            /** @description The first 1,000. */
            rejected: components["schemas"]["RejectedRow"][];
            /**
             * Format: date-time
             * @description Set if this very file was imported before, and that import is not voided.
             */
            importedAt?: string;
        };
        AssetUsage: {
            assetId: components["schemas"]["Id"];
            title: string;
            /** Format: int64 */
            quantity: number;
        };
        /** @description Amounts are in the currency's minor unit. */
        RevenueTotal: {
            /** @example USD */
            currency: string;
            /**
             * Format: int64
             * @description Revenue that bills under this license, net of refunds.
             */
            amount: number;
            /**
             * Format: int64
             * @description The share of that amount, rounded half up for each month.
             */
            royalty: number;
        };
        /** @description What the project's Launch key has reported under one license. `share` is the one in force now. */
        LicenseTotals: {
            licenseId: components["schemas"]["Id"];
            share: components["schemas"]["RevenueShare"];
            /**
             * Format: int64
             * @description Uses of this license's assets.
             */
            usage: number;
            usageByAsset: components["schemas"]["AssetUsage"][];
            /** @description One entry for each currency. */
            revenue: components["schemas"]["RevenueTotal"][];
        };
        /**
         * @description In UTC. A week starts on Monday.
         * @enum {string}
         */
        ReportInterval: "day" | "week" | "month";
        /** @description Voided events count nowhere. */
        ReportFigures: {
            /** Format: int64 */
            events: number;
            /**
             * Format: int64
             * @description Uses, or revenue in the currency's minor unit, net of refunds.
             */
            total: number;
            /**
             * Format: int64
             * @description The part of `total` that is outside the license.
             */
            flagged: number;
        };
        /** @description The projects that reported these events. */
        ReportingProjects: components["schemas"]["Id"][];
        ReportPeriod: components["schemas"]["ReportFigures"] & {
            from: components["schemas"]["CalendarDate"];
            to: components["schemas"]["CalendarDate"];
            projectIds: components["schemas"]["ReportingProjects"];
            /**
             * Format: int64
             * @description For revenue by month, where the share is exact.
             */
            owed?: number;
        };
        ReportRow: components["schemas"]["ReportFigures"] & {
            /** @description An id, a platform as it was reported, or an ISO 3166 code. Null for events that name none. For a licensor, that takes in the assets of others. */
            key: string | null;
            name: string;
            projectIds: components["schemas"]["ReportingProjects"];
        };
        ReportBreakdown: {
            /** @description The largest totals first, and at most 250. */
            rows: components["schemas"]["ReportRow"][];
            /** @description How many rows there are in all. */
            count: number;
        };
        /** @description Events that are outside the license for one reason. They lie from `from` to `to`, which both count. */
        ReportFlag: {
            reason: components["schemas"]["TraceFlagReason"];
            licenseId: components["schemas"]["Id"];
            projectId: components["schemas"]["Id"];
            projectName: string;
            assetId: components["schemas"]["Id"];
            assetTitle: string;
            /** @description The one that is not granted. */
            platform?: string;
            /** @description The one that is not granted. */
            territory?: string;
            from: components["schemas"]["Timestamp"];
            to: components["schemas"]["Timestamp"];
            /** Format: int64 */
            events: number;
            /** Format: int64 */
            total: number;
        };
        ActivityReport: {
            party: components["schemas"]["Party"];
            environment: components["schemas"]["TraceEnvironment"];
            from: components["schemas"]["CalendarDate"];
            to: components["schemas"]["CalendarDate"];
            interval: components["schemas"]["ReportInterval"];
            /** @description Of the project that was asked for. */
            projectName?: string;
            /** @description Of the asset that was asked for. */
            assetTitle?: string;
            summary: components["schemas"]["ReportFigures"];
            /** @description Every period in order, the empty ones too. */
            periods: components["schemas"]["ReportPeriod"][];
            assets: components["schemas"]["ReportBreakdown"];
            projects: components["schemas"]["ReportBreakdown"];
            platforms: components["schemas"]["ReportBreakdown"];
            territories: components["schemas"]["ReportBreakdown"];
            flags: {
                /** @description The largest totals first, and at most 250. */
                rows: components["schemas"]["ReportFlag"][];
                /** @description How many rows there are in all. */
                count: number;
            };
        };
        /** @enum {string} */
        ActivityTable: "periods" | "assets" | "projects" | "platforms" | "territories" | "flags";
        ReportCurrency: components["schemas"]["ReportFigures"] & {
            /** @example USD */
            currency: string;
            /**
             * Format: int64
             * @description Under all of the licenses together.
             */
            owed?: number;
        };
        /** @description The revenue that bills under one license. The same revenue can bill under several. */
        ReportLicense: {
            licenseId: components["schemas"]["Id"];
            projectId: components["schemas"]["Id"];
            projectName: string;
            /** @description Its display name. */
            otherParty: string;
            /** @description Those that applied, oldest first. */
            shares: components["schemas"]["RevenueShare"][];
            /** Format: int64 */
            events: number;
            /** Format: int64 */
            billed: number;
            /** Format: int64 */
            owed?: number;
        };
        RevenueReport: components["schemas"]["ActivityReport"] & {
            /**
             * @description Absent if none was asked for and nothing was reported.
             * @example USD
             */
            currency?: string;
            /** @description The most events first. */
            currencies: components["schemas"]["ReportCurrency"][];
            licenses: {
                /** @description The most revenue first, and at most 250. */
                rows: components["schemas"]["ReportLicense"][];
                /** @description How many rows there are in all. */
                count: number;
            };
        };
        /** @enum {string} */
        RevenueTable: "periods" | "assets" | "projects" | "platforms" | "territories" | "flags" | "licenses";
        /**
         * @description The `Signing` key and the `Retired` ones are published. A key has `Lapsed` once all its grants have.
         * @enum {string}
         */
        GrantKeyStatus: "Signing" | "Retired" | "Lapsed" | "Withdrawn";
        /** @enum {string} */
        GrantKeyAction: "withdraw";
        GrantKey: {
            /** @description The `kid` of its grants. */
            id: string;
            status: components["schemas"]["GrantKeyStatus"];
            createdAt: components["schemas"]["Timestamp"];
            publishedUntil?: components["schemas"]["Timestamp"];
            allowedActions: components["schemas"]["GrantKeyAction"][];
        };
        GrantKeyList: {
            results: components["schemas"]["GrantKey"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        SetupCheck: {
            /** @enum {string} */
            topic: "mail" | "scanner" | "chain" | "public-url" | "flags";
            ok: boolean;
            finding: string;
            /** @description How to mend it. Absent when it is in order. */
            remedy?: string;
        };
        OperatorSetup: {
            checks: components["schemas"]["SetupCheck"][];
            /** @description An operator has put the greeting away. */
            finished: boolean;
        };
        MailTest: {
            /**
             * @description `written` went to the data folder.
             * @enum {string}
             */
            outcome: "sent" | "written" | "failed";
            message: string;
        };
        Seats: {
            limit: number | null;
            /** @description Admitted users who are not disabled. */
            used: number;
        };
        SeatLimit: {
            /** @description Null for no limit. */
            limit: number | null;
        };
        WaitlistEntry: {
            id: components["schemas"]["Id"];
            email: string;
            /** @description The address belongs to a user who has verified it. */
            verified: boolean;
            createdAt: components["schemas"]["Timestamp"];
        };
        WaitlistEntryList: {
            results: components["schemas"]["WaitlistEntry"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        Admission: {
            /** @enum {string} */
            outcome: "admitted" | "invited";
        };
        PlatformInviteList: {
            results: components["schemas"]["Invite"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        /** @enum {string} */
        ManagedAccountAction: "disable" | "enable" | "promote" | "demote" | "resetTwoStep";
        /** @description What an operator sees of an account. It holds nothing of its assets, projects or licenses. */
        ManagedAccount: {
            account: components["schemas"]["Account"];
            email?: string;
            emailVerified?: boolean;
            role?: components["schemas"]["PlatformRole"];
            createdAt: components["schemas"]["Timestamp"];
            disabledAt?: components["schemas"]["Timestamp"];
            disabledReason?: string;
            allowedActions: components["schemas"]["ManagedAccountAction"][];
        };
        ManagedAccountList: {
            results: components["schemas"]["ManagedAccount"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        AccountDisabling: {
            /** @description Only operators see it. */
            reason: string;
        };
        PlatformRoleInput: {
            role: components["schemas"]["PlatformRole"];
        };
        FlagChanges: {
            /** @description Shows Create Project and Add to Project. The API works either way. */
            feature_projects?: boolean;
            /** @description The types of which new assets can be created. */
            asset_types?: components["schemas"]["AssetType"][];
            /** @description Offers the Properties filter in the marketplace. */
            asset_properties?: boolean;
            /** @description Shows the pages of properties. */
            view_properties?: boolean;
            /** @description The id of the account that the marketplace preselects. */
            default_ip_owner?: string | null;
            /** @description Tells an owner when an asset has been processed. */
            feature_atomization_notifications?: boolean;
        };
        UseCaseList: {
            /** @description In the order in which they are offered. */
            useCases: components["schemas"]["UseCase"][];
        };
        DefaultTermsInput: {
            /** @description Plain text with blank lines between paragraphs. */
            text: string;
            /** @description The revision that was edited. A stale one gets 409. */
            revision?: number;
        };
        FailedJob: {
            id: components["schemas"]["Id"];
            /** @example mail.send */
            kind: string;
            attempts: number;
            /** @description The last error, without mail addresses or SQL. */
            cause: string;
            failedAt: components["schemas"]["Timestamp"];
            /** @description Why it cannot be retried. Absent if it can. */
            obstacle?: string;
        };
        FailedJobList: {
            results: components["schemas"]["FailedJob"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        /**
         * @description `Suspended` while the upload is, unless the flag was dismissed.
         * @enum {string}
         */
        FlaggedUploadStatus: "Open" | "Suspended" | "Dismissed";
        FlaggedAsset: {
            id: components["schemas"]["Id"];
            title: string;
            owner: components["schemas"]["Account"];
            visibility: components["schemas"]["Visibility"];
            /** @description Whether it is in the marketplace. */
            isListed: boolean;
            isSuspended: boolean;
            uploadedAt: components["schemas"]["Timestamp"];
            file: components["schemas"]["MatchSide"];
        };
        /** @description Of two owners' files that match, the later is the `upload`. That does not say whose work it is. */
        FlaggedUpload: {
            id: components["schemas"]["Id"];
            status: components["schemas"]["FlaggedUploadStatus"];
            matchScore: components["schemas"]["MatchScore"];
            basis: components["schemas"]["MatchBasis"];
            isMirrored: boolean;
            /** Format: double */
            durationSeconds?: number;
            /** @description The upload names the original as its parent or an ancestor. */
            isDeclaredDerivative: boolean;
            upload: components["schemas"]["FlaggedAsset"];
            original: components["schemas"]["FlaggedAsset"];
            createdAt: components["schemas"]["Timestamp"];
        };
        FlaggedUploadList: {
            results: components["schemas"]["FlaggedUpload"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        AnalyticsDay: {
            /** Format: date */
            date: string;
            /** @description Session Start events. */
            sessions: number;
            /** @description User Logged In events. */
            logins: number;
            /** @description User Logged Out events. */
            logouts: number;
            /** @description Page Viewed events. */
            pageViews: number;
        };
        Analytics: {
            /** @description Every day, oldest first. */
            days: components["schemas"]["AnalyticsDay"][];
            /** @description The 50 most viewed route patterns. */
            pages: {
                page: string;
                views: number;
            }[];
        };
        VisitInput: {
            /** @enum {string} */
            event: "Session Start" | "Page Viewed";
            /**
             * @description For Page Viewed, the route's pattern, never the address itself.
             * @example /assets/:id
             */
            page?: string;
        };
        AccountEventList: {
            results: components["schemas"]["AccountEvent"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        /** @description Says that something changed. Read the subject to learn how. */
        LiveEvent: {
            /**
             * Format: int64
             * @description Its place in the event log. Positions rise, and skip what is not for you.
             */
            position: number;
            /**
             * @description The part before the dot says what the subject is. Later releases may add types.
             * @example license.reviewed
             */
            type: string;
            subjectId: components["schemas"]["Id"];
        };
        /**
         * @description Later releases may add kinds.
         * @enum {string}
         */
        NotificationKind: "license-requested" | "asset-awaiting-approval" | "asset-decided" | "review-requested" | "review-decided" | "schedule-changed" | "amendment-proposed" | "amendment-decided" | "license-commented" | "license-changed" | "key-replaced" | "location-changed" | "license-revoked" | "license-cancelled" | "license-expiring" | "license-expired" | "license-renewed" | "statement-issued" | "payment-recorded" | "offer-received" | "offer-changed" | "derivative-requested" | "derivative-decided" | "events-voided" | "finding-recorded" | "asset-published" | "asset-rejected" | "asset-suspended" | "webhook-failed" | "member-joined" | "admitted" | "chain-blocked" | "upload-flagged";
        UserNotification: {
            id: components["schemas"]["Id"];
            kind: components["schemas"]["NotificationKind"];
            account: components["schemas"]["Account"];
            subjectId: components["schemas"]["Id"];
            /** @example Prototype approved */
            title: string;
            message: string;
            /**
             * @description The page of the web app that shows the subject, to someone who acts as `account`.
             * @example /license/detail/k3Zp8QwN1xRb7TfA
             */
            path: string;
            /** @description How many like events it stands for. `subjectId` and `createdAt` are those of the latest. */
            count: number;
            createdAt: components["schemas"]["Timestamp"];
            read: boolean;
        };
        NotificationList: {
            results: components["schemas"]["UserNotification"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        UnreadCount: {
            unread: number;
        };
        NotificationPreference: {
            kind: components["schemas"]["NotificationKind"];
            /** @example Licenses */
            topic: string;
            /** @example A license is revoked */
            label: string;
            byMail: boolean;
        };
        NotificationPreferenceList: {
            results: components["schemas"]["NotificationPreference"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        NotificationPreferenceInput: {
            byMail: boolean;
        };
        /** @enum {string} */
        FindingPlatform: "YOUTUBE" | "FACEBOOK" | "INSTAGRAM" | "TIKTOK" | "LINKEDIN" | "TWITTER" | "OTHER";
        /** @description The copy as it was first captured. It never changes. */
        FindingEvidence: {
            filename: string;
            /** Format: int64 */
            byteSize: number;
            sha256: components["schemas"]["Sha256"];
            /** @description Where the server fetched it. Absent for an upload. */
            mediaUrl?: string;
            capturedAt: components["schemas"]["Timestamp"];
            /** @description False if the account had no room, so that only the hash was kept. */
            isStored: boolean;
        };
        /**
         * @description `Revoke` when the use is authorized, and `DMCA` when it is not.
         * @enum {string}
         */
        FindingRemedy: "Revoke" | "DMCA";
        /**
         * @description Later releases may add reasons.
         * @enum {string}
         */
        FindingVerdictReason: "authorized" | "overridden" | "not-licensed" | "location-not-declared" | "location-not-accepted" | "location-withdrawn" | "license-tentative" | "license-revoked" | "license-cancelled" | "license-expired" | "asset-not-approved" | "asset-revoked" | "asset-suspended" | "asset-moved";
        /** @description Worked out from the licenses as they stand at this moment. */
        FindingVerdict: {
            reason: components["schemas"]["FindingVerdictReason"];
            /** @description The reason, in a sentence. */
            message: string;
            /** @description The license whose licensee declared this place, if there is one. */
            license?: {
                id: components["schemas"]["Id"];
                status: components["schemas"]["LicenseStatus"];
                projectId: components["schemas"]["Id"];
                projectName: string;
                licensee: components["schemas"]["Account"];
                /** @description The declared address that covers the finding. */
                location: string;
                /** @description What it authorizes at this place now. Empty if it authorizes nothing. */
                authorizedUseCases: string[];
            };
        };
        /** @example 0.97 */
        ConfidenceScore: number;
        /** @description The corners of a polygon, in shares of the picture's width and height. */
        FindingOutline: {
            x: number;
            y: number;
        }[];
        /** @description What content match found alike in the evidence and the asset. */
        FindingLikeness: {
            mediaId: components["schemas"]["Id"];
            basis: components["schemas"]["MatchBasis"];
            regions?: {
                inOriginal: components["schemas"]["FindingOutline"];
                inCopy: components["schemas"]["FindingOutline"];
            };
            isMirrored?: boolean;
            /** Format: double */
            originalStartSeconds?: number;
            /** Format: double */
            copyStartSeconds?: number;
            /** Format: double */
            durationSeconds?: number;
        };
        FindingAsset: {
            id: components["schemas"]["Id"];
            title: string;
            /** @description Of the file that `likeness` names. Else of the asset. */
            previewImageUrl?: string;
            /** @description Those that the asset is offered for. */
            useCases: string[];
            confidenceScore?: components["schemas"]["ConfidenceScore"];
            likeness?: components["schemas"]["FindingLikeness"];
            isAuthorized: boolean;
            action: components["schemas"]["FindingRemedy"];
            verdict: components["schemas"]["FindingVerdict"];
        };
        FindingTakedown: {
            id: components["schemas"]["Id"];
            status: components["schemas"]["TakedownStatus"];
            recipientName: string;
            createdAt: components["schemas"]["Timestamp"];
        };
        FindingOffer: {
            id: components["schemas"]["Id"];
            status: components["schemas"]["OfferStatus"];
            recipient?: components["schemas"]["Account"];
            /** @description The licenses that took it up. */
            licenses: {
                id: components["schemas"]["Id"];
                projectName: string;
                status: components["schemas"]["LicenseStatus"];
            }[];
            createdAt: components["schemas"]["Timestamp"];
            expiresAt?: components["schemas"]["Timestamp"];
        };
        /** @enum {string} */
        FindingAction: "edit" | "delete" | "dismiss" | "reopen" | "override" | "downloadEvidence" | "revoke" | "prepareTakedown" | "offerLicense";
        /** @description A copy of the account's assets at one place. It is authorized when every one of its assets is. */
        Finding: {
            id: components["schemas"]["Id"];
            /** @description Absent for a file that was scanned without one. */
            url?: string;
            title: string;
            platforms: components["schemas"]["FindingPlatform"][];
            status: components["schemas"]["FindingStatus"];
            source: components["schemas"]["FindingSource"];
            /**
             * Format: int64
             * @description As entered or imported. 0 when unknown.
             */
            impressions: number;
            firstSeenAt: components["schemas"]["Timestamp"];
            lastSeenAt: components["schemas"]["Timestamp"];
            /** @description A signed link to a WebP of the evidence. */
            contentPreview?: string;
            evidence?: components["schemas"]["FindingEvidence"];
            isAuthorized: boolean;
            action: components["schemas"]["FindingRemedy"];
            verdict: components["schemas"]["FindingVerdict"];
            override?: {
                isAuthorized: boolean;
                note: string;
                createdBy: components["schemas"]["Account"];
                createdAt: components["schemas"]["Timestamp"];
            };
            /** @description The best match first. */
            assets: components["schemas"]["FindingAsset"][];
            /** @description Newest first. */
            takedowns: components["schemas"]["FindingTakedown"][];
            /** @description Newest first. */
            offers: components["schemas"]["FindingOffer"][];
            createdAt: components["schemas"]["Timestamp"];
            updatedAt: components["schemas"]["Timestamp"];
            allowedActions: components["schemas"]["FindingAction"][];
        };
        FindingList: {
            results: components["schemas"]["Finding"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        NewFinding: {
            /** @description The page where the copy is. It is not fetched. */
            url: string;
            /** @description By default the address. */
            title?: string;
            /** @description Taken from `url` if empty, or if left out with a new `url`. */
            platforms?: components["schemas"]["FindingPlatform"][];
            /** Format: int64 */
            impressions?: number;
            firstSeenAt?: components["schemas"]["Timestamp"];
            lastSeenAt?: components["schemas"]["Timestamp"];
            /** @description The account's own. */
            assets: {
                id: components["schemas"]["Id"];
                confidenceScore?: components["schemas"]["ConfidenceScore"];
            }[];
            /** @description From `POST /files/upload`, such as a screenshot. A finding's evidence cannot be replaced. */
            evidencePath?: string;
        };
        FindingSummary: {
            /** @description How many findings. */
            matches: number;
            /** @description How many different assets they name. */
            assets: number;
            /** Format: int64 */
            impressions: number;
            authorized: number;
            notAuthorized: number;
        };
        /** @description Give `url`, `path` or both. */
        NewFindingScan: {
            /**
             * @description A page or a medium to fetch. With `path`, only where the file was found, and not fetched.
             * @example https://example.com/shop
             */
            url?: string;
            /** @description Of an upload. */
            path?: string;
            /** @description Deletes the upload afterwards. The evidence is a copy of its own. */
            discardUpload?: boolean;
        };
        FindingScan: {
            /** @description New and known ones. */
            findings: components["schemas"]["Finding"][];
            /** @description How many of them are new. */
            created: number;
            /** @description Assets that were too unlike to be recorded, but are worth a look. */
            possible: {
                id: components["schemas"]["Id"];
                title: string;
                matchScore: components["schemas"]["MatchScore"];
            }[];
            /** @description How many media were compared. */
            searched: number;
            /** @description How many were beyond a limit or held back by the site. */
            unsearched: number;
        };
        NewFindingImport: {
            /** @description Of an uploaded CSV, TSV or XLSX file, up to 10 MB and 10,000 rows. */
            path: string;
            dateOrder?: components["schemas"]["DateOrder"];
            /** @description Import the good rows of a file that has bad ones. */
            skipRejected?: boolean;
        };
        FindingImportRow: {
            row: components["schemas"]["RowNumber"];
            url: string;
            title: string;
            /** @description Their titles. */
            assets: string[];
            platforms: components["schemas"]["FindingPlatform"][];
            /** Format: int64 */
            impressions: number;
            firstSeenAt: components["schemas"]["Timestamp"];
            isNew: boolean;
        };
        RejectedFindingRow: {
            row: components["schemas"]["RowNumber"];
            /** @description The heading. Absent when the fault is in no one cell. */
            column?: string;
            /** @description The start of the cell. */
            value?: string;
            /** @enum {string} */
            code: "extra-cells" | "missing-value" | "invalid-value" | "unknown-asset" | "ambiguous-asset" | "ambiguous-date";
            message: string;
        };
        FindingImport: {
            filename: string;
            unreadColumns: string[];
            /** @description Of findings, which several rows may share. `rejected` counts rows. */
            counts: {
                created: number;
                updated: number;
                unchanged: number;
                rejected: number;
            };
            /** @description The first good rows. */
            sample: components["schemas"]["FindingImportRow"][];
            /** @description The first 1,000 bad rows. */
            rejected: components["schemas"]["RejectedFindingRow"][];
        };
        FindingChanges: {
            /** @description The page where the copy is. It is not fetched. */
            url?: string;
            /** @description By default the address. */
            title?: string;
            /** @description Taken from `url` if empty, or if left out with a new `url`. */
            platforms?: components["schemas"]["FindingPlatform"][];
            /** Format: int64 */
            impressions?: number;
            firstSeenAt?: components["schemas"]["Timestamp"];
            lastSeenAt?: components["schemas"]["Timestamp"];
            /** @description The account's own. */
            assets?: {
                id: components["schemas"]["Id"];
                confidenceScore?: components["schemas"]["ConfidenceScore"];
            }[];
            /** @description From `POST /files/upload`, such as a screenshot. A finding's evidence cannot be replaced. */
            evidencePath?: string;
        };
        FindingOverrideInput: {
            isAuthorized: boolean;
            /** @description Why, such as a deal made elsewhere. */
            note?: string;
        };
        /**
         * @description A `page` is a web page or a single medium. A `feed` is RSS, Atom or JSON Feed.
         * @enum {string}
         */
        WatchKind: "page" | "feed" | "sitemap";
        /** @enum {string} */
        WatchFrequency: "hourly" | "daily" | "weekly";
        WatchProblem: {
            url: string;
            code: components["schemas"]["ErrorCode"];
            message: string;
        };
        /** @enum {string} */
        WatchAction: "edit" | "check" | "pause" | "resume" | "delete";
        Watch: {
            id: components["schemas"]["Id"];
            url: string;
            kind?: components["schemas"]["WatchKind"];
            frequency: components["schemas"]["WatchFrequency"];
            /**
             * @description It is `Incomplete` when something could not be read at its last check. `problems` says what.
             * @enum {string}
             */
            status: "Checking" | "Watching" | "Incomplete" | "Paused";
            pages: {
                total: number;
                waiting: number;
                withProblems: number;
            };
            /** @description How many findings its pages gave when each was last checked. */
            copies: number;
            /** @description That of its own address, and then those of up to three pages. */
            problems: components["schemas"]["WatchProblem"][];
            /**
             * Format: date-time
             * @description When its last check began.
             */
            checkedAt?: string;
            /**
             * Format: date-time
             * @description A paused one has none.
             */
            nextCheckAt?: string;
            /** Format: date-time */
            createdAt: string;
            allowedActions: components["schemas"]["WatchAction"][];
        };
        WatchList: {
            results: components["schemas"]["Watch"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        NewWatch: {
            /**
             * @description The https or http address of a page, a feed or a sitemap. Licet tells which it is.
             * @example https://example.com/feed.xml
             */
            url: string;
            frequency?: components["schemas"]["WatchFrequency"];
        };
        WatchChanges: {
            frequency?: components["schemas"]["WatchFrequency"];
            paused?: boolean;
        };
        /**
         * @description `Assets` takes the found assets off each license. `License` ends each license whole. `Assets` by default.
         * @enum {string}
         */
        RevocationScope: "Assets" | "License";
        NewFindingRevocation: {
            assetId?: components["schemas"]["Id"];
            scope?: components["schemas"]["RevocationScope"];
            reason?: components["schemas"]["CommentText"];
            /** @description As the preview gave them. If they have changed since, the answer is 409 `stale-revision`. */
            licenses: {
                id: components["schemas"]["Id"];
                revision: number;
            }[];
        };
        RevokedLicense: {
            id: components["schemas"]["Id"];
            /** @description Before the revocation. */
            revision: number;
            projectName: string;
            licensee: components["schemas"]["Account"];
            /** @description Revoking its last asset ends a license too. */
            endsLicense: boolean;
            revokedAssets: components["schemas"]["NamedAsset"][];
            keptAssets: components["schemas"]["NamedAsset"][];
            /** @description Its Accepted locations. The revoked assets are no longer authorized at any of them. */
            locations: string[];
        };
        /** @description What a revocation ends. It has no licenses and clears no override if there is nothing to revoke. */
        FindingRevocation: {
            /** @description Every license that authorizes the assets at this place. */
            licenses: components["schemas"]["RevokedLicense"][];
            /** @description The owner had marked the finding Authorized, and that mark goes. */
            clearsOverride: boolean;
            /** @description The newest 10 of the other Open findings that stop being authorized. */
            otherFindings: {
                id: components["schemas"]["Id"];
                title: string;
            }[];
            otherFindingCount: number;
        };
        /** @description By default, all of the finding's assets that are not authorized. */
        FindingAssetIds: components["schemas"]["Id"][];
        NewFindingOffer: {
            assetIds?: components["schemas"]["FindingAssetIds"];
            message?: components["schemas"]["CommentText"];
            expiresAt?: components["schemas"]["Timestamp"];
            terms?: components["schemas"]["LicenseTermsInput"];
        };
        /** @description The person who will sign the notice. */
        TakedownSender: {
            name: string;
            /** @description Such as "Counsel". */
            role?: string;
            /** @description The legal name of the copyright owner. */
            ownerName: string;
            /** @description Postal, on one line or several. */
            address: string;
            phone: string;
            email?: string;
        };
        /** @description The service provider that hosts the copy. */
        TakedownRecipient: {
            name: string;
            /** @description Its designated agent's postal, mail or web address. */
            address?: string;
        };
        TakedownDraft: {
            url: string;
            /** @description Those that it would name. */
            assets: components["schemas"]["NamedAsset"][];
            sender?: components["schemas"]["TakedownSender"];
            recipient?: components["schemas"]["TakedownRecipient"];
            /** @description What weakens this notice, or speaks against it, in sentences for the person who signs. */
            cautions: string[];
        };
        NewTakedown: {
            assetIds?: components["schemas"]["FindingAssetIds"];
            sender: components["schemas"]["TakedownSender"];
            recipient: components["schemas"]["TakedownRecipient"];
            /** @description More about the work, such as where it is published or its registration number. */
            workDetails?: string;
            /** @description It must be true. A person has looked at the copy, and considered whether the law allows it. */
            hasConsideredFairUse: boolean;
        };
        TakedownStep: {
            status?: components["schemas"]["TakedownStatus"];
            date: components["schemas"]["CalendarDate"];
            note: string;
            createdBy: components["schemas"]["Account"];
            createdAt: components["schemas"]["Timestamp"];
        };
        /** @enum {string} */
        TakedownAction: "addStep" | "delete";
        /** @description A notice under 17 U.S.C. § 512(c)(3), as it was prepared. Only its status and steps ever change. */
        Takedown: {
            id: components["schemas"]["Id"];
            findingId: components["schemas"]["Id"];
            url: string;
            assets: components["schemas"]["NamedAsset"][];
            sender: components["schemas"]["TakedownSender"];
            recipient: components["schemas"]["TakedownRecipient"];
            /** @description The unsigned notice. */
            text: string;
            pdfSha256: components["schemas"]["Sha256"];
            status: components["schemas"]["TakedownStatus"];
            /** @description Those that can follow. */
            nextStatuses: components["schemas"]["TakedownStatus"][];
            /** @description In the order in which they were recorded. */
            steps: components["schemas"]["TakedownStep"][];
            createdAt: components["schemas"]["Timestamp"];
            allowedActions: components["schemas"]["TakedownAction"][];
        };
        TakedownList: {
            results: components["schemas"]["Takedown"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        /** @description Give a status, a note or both. */
        NewTakedownStep: {
            status?: components["schemas"]["TakedownStatus"];
            date?: components["schemas"]["CalendarDate"];
            /** @description Such as a ticket number. Only your account sees it. */
            note?: string;
        };
        Ledger: {
            chainId: number;
            registry: string;
            signer: string;
            local: boolean;
            /** @description In the demo only. */
            rpcUrl?: string;
        };
        /** @description All that the public may know of a record. */
        LedgerRecord: {
            hash: components["schemas"]["ChainHash"];
            status: components["schemas"]["AnchorStatus"];
            summary?: components["schemas"]["BlockchainSummary"];
            /** @description For a license's record: whether that license is live now. */
            inForce?: boolean;
        };
        Certificate: {
            /** @enum {string} */
            format: "licet-certificate/1";
            record: {
                [key: string]: unknown;
            };
            salt: components["schemas"]["ChainHash"];
            hash: components["schemas"]["ChainHash"];
            proof: components["schemas"]["ChainHash"][];
            root: components["schemas"]["ChainHash"];
            anchor: {
                chainId: number;
                registry: string;
                /** @description The account that signed this certificate. */
                signer: string;
                transactionHash: components["schemas"]["ChainHash"];
                anchoredAt: components["schemas"]["Timestamp"];
            };
            signature: string;
        };
        /** @enum {string} */
        OwnRecordAction: "downloadCertificate";
        /** @description A record, as its license's parties or its asset's owner see it. */
        OwnRecord: {
            hash: components["schemas"]["ChainHash"];
            kind: components["schemas"]["RecordKind"];
            occurredAt: components["schemas"]["Timestamp"];
            /** @description Of the asset. */
            version?: number;
            /** @description Of the license. */
            revision?: number;
            status: components["schemas"]["AnchorStatus"];
            summary?: components["schemas"]["BlockchainSummary"];
            allowedActions: components["schemas"]["OwnRecordAction"][];
        };
        OwnRecordList: {
            results: components["schemas"]["OwnRecord"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        CertificateFile: {
            /** @description The bytes of the JSON or PDF file, up to 3 MB, in base64. */
            file: string;
        };
        /** @description It has `fault` if the certificate does not hold, and the other fields only if it does. */
        CertificateCheck: {
            holds: boolean;
            fault?: {
                /** @enum {string} */
                code: "unreadable" | "altered" | "other-signer" | "not-anchored";
                message: string;
            };
            /**
             * @description For a PDF, the check covers every byte of the file.
             * @enum {string}
             */
            format?: "json" | "pdf";
            hash?: components["schemas"]["ChainHash"];
            anchoredAt?: components["schemas"]["Timestamp"];
            /** @description True on a development chain, which proves nothing to outsiders. */
            local?: boolean;
            /** @description For a license's record: whether that license is live now. */
            inForce?: boolean;
            /** @description Whether the license or asset has changed since this record. */
            superseded?: boolean;
            /** @description What else the verifier should know. */
            notes?: string[];
            /** @description An outline of the record, in words. */
            facts?: {
                label: string;
                value: string;
            }[];
            record?: {
                [key: string]: unknown;
            };
        };
        ChainProblem: {
            /** @enum {string} */
            code: "endpoint" | "empty-wallet" | "fee-cap" | "known-key";
            message: string;
            since: components["schemas"]["Timestamp"];
            endedAt?: components["schemas"]["Timestamp"];
        };
        ChainStatus: {
            local: boolean;
            chainId?: number;
            network?: string;
            /** @description Absent until it is deployed. */
            registry?: string;
            /** @description The address of the wallet. */
            signer: string;
            requiredConfirmations: number;
            /** @description A decimal number. */
            maxFeeGwei: string;
            /** @description Why the node could not be asked just now. `wallet` is then absent. */
            nodeFailure?: string;
            wallet?: {
                /** @description A decimal number of the chain's own coin. */
                balance: string;
                /** @description About how many transactions that pays for at the present fee, up to 1,000,000. */
                anchorsLeft: number;
            };
            waitingRecords: number;
            oldestWaitingAt?: components["schemas"]["Timestamp"];
            openTransaction?: {
                hash: components["schemas"]["ChainHash"];
                /** @enum {string} */
                purpose: "deployment" | "anchor";
                nonce: number;
                signedAt: components["schemas"]["Timestamp"];
                /** @description The most that it offers for each unit of gas. */
                feeGwei: string;
                /** @description How often its fee has been raised. */
                replacements: number;
                /** @description 0 until it is mined, and absent if the node cannot be asked. */
                confirmations?: number;
            };
            lastProblem?: components["schemas"]["ChainProblem"];
        };
        /**
         * Format: int64
         * @description Credit that counts like a payment, because the license has ended and its last month is stated.
         */
        CreditedAmount: number;
        /** @description All of a license's issued statements and payments in one currency. */
        Balance: {
            currency: components["schemas"]["CurrencyCode"];
            due: components["schemas"]["MinorUnits"];
            paid: components["schemas"]["MinorUnits"];
            credited: components["schemas"]["CreditedAmount"];
            /**
             * Format: int64
             * @description `due` minus `paid` and `credited`. Negative if too much was paid.
             */
            outstanding: number;
            /**
             * Format: int64
             * @description Zero or negative. It lowers the next statement.
             */
            carriedForward: number;
        };
        /**
         * @description A `Royalty` is for the statement's month, and an `Adjustment` for an earlier one whose revenue has changed.
         * @enum {string}
         */
        StatementLineType: "Royalty" | "Adjustment" | "FixedFee";
        /** @description The revenue of a month under one set of terms. An amendment splits a month. */
        BilledRevenue: {
            from: components["schemas"]["Timestamp"];
            /**
             * Format: date-time
             * @description The first moment that it does not cover.
             */
            to: string;
            share: components["schemas"]["RevenueShare"];
            basis: components["schemas"]["RevenueBasis"];
            scope: components["schemas"]["RevenueScope"];
            /** Format: int64 */
            eventCount: number;
            revenue: components["schemas"]["MinorUnits"];
        };
        /** @description `amount` is `total`, what is owed for its month or for the fee in all, minus `alreadyStated`. */
        StatementLine: {
            type: components["schemas"]["StatementLineType"];
            month?: components["schemas"]["CalendarMonth"];
            /**
             * Format: int64
             * @description The whole month's, net of refunds. A fee has none.
             */
            revenue?: number;
            periods: components["schemas"]["BilledRevenue"][];
            total: components["schemas"]["MinorUnits"];
            alreadyStated: components["schemas"]["MinorUnits"];
            amount: components["schemas"]["MinorUnits"];
            /**
             * Format: int64
             * @description For an adjustment, the `eventsRevision` at which its month was last stated. What changed since caused it.
             */
            previousRevision?: number;
        };
        /** @description `total` plus `broughtForward` is `due` if it is positive, and otherwise `carriedForward`. */
        StatementFigures: {
            licenseId: components["schemas"]["Id"];
            month: components["schemas"]["CalendarMonth"];
            currency: components["schemas"]["CurrencyCode"];
            reporting: components["schemas"]["ReportingStatus"];
            lines: components["schemas"]["StatementLine"][];
            total: components["schemas"]["MinorUnits"];
            broughtForward: components["schemas"]["MinorUnits"];
            due: components["schemas"]["MinorUnits"];
            carriedForward: components["schemas"]["MinorUnits"];
        };
        /** @enum {string} */
        StatementAction: "confirm";
        /** @description What a statement would say if it were issued now. */
        DraftStatement: components["schemas"]["StatementFigures"] & {
            issuesOn: components["schemas"]["CalendarDate"];
            allowedActions: components["schemas"]["StatementAction"][];
        };
        /**
         * @description `Reached` renews the license at the end of its term, unless refunds or voids undo it first.
         * @enum {string}
         */
        ThresholdStatus: "Open" | "Reached" | "Renewed" | "Missed";
        ThresholdProgress: {
            status: components["schemas"]["ThresholdStatus"];
            /**
             * Format: int64
             * @description US cents that bill, net of refunds, dated by the target date.
             */
            revenue: number;
            /**
             * Format: int64
             * @description In US cents.
             */
            target: number;
            targetDate: components["schemas"]["CalendarDate"];
            renewalPeriodInMonths: number;
            /**
             * Format: date-time
             * @description The end of the term, before any renewal.
             */
            decidesAt: string;
        };
        /** @enum {string} */
        RoyaltiesAction: "recordPayment";
        LicenseRoyalties: {
            licenseId: components["schemas"]["Id"];
            balances: components["schemas"]["Balance"][];
            /** @description The months that are still open, oldest first. */
            drafts: components["schemas"]["DraftStatement"][];
            threshold?: components["schemas"]["ThresholdProgress"];
            allowedActions: components["schemas"]["RoyaltiesAction"][];
        };
        /** @enum {string} */
        PaymentStatus: "NothingDue" | "Owed" | "PartlyPaid" | "Paid";
        /** @description Once it is issued, only `confirmedAt`, `allowedActions` and how far it is settled change. */
        Statement: components["schemas"]["StatementFigures"] & {
            id: components["schemas"]["Id"];
            issuedAt: components["schemas"]["Timestamp"];
            /**
             * Format: int64
             * @description Of the project's Launch events when it was issued. List events as of it to trace a line.
             */
            eventsRevision: number;
            projectId: components["schemas"]["Id"];
            projectName: string;
            licensorName: string;
            licenseeName: string;
            confirmedAt?: components["schemas"]["Timestamp"];
            /**
             * Format: int64
             * @description Payments settle the oldest statement of their currency first.
             */
            paid: number;
            credited: components["schemas"]["CreditedAmount"];
            outstanding: components["schemas"]["MinorUnits"];
            paymentStatus: components["schemas"]["PaymentStatus"];
            allowedActions: components["schemas"]["StatementAction"][];
        };
        StatementList: {
            results: components["schemas"]["Statement"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        MonthConfirmation: {
            month: components["schemas"]["CalendarMonth"];
        };
        /** @enum {string} */
        PaymentAction: "reverse";
        /** @description A reversed payment stays on record and counts for nothing. */
        Payment: {
            id: components["schemas"]["Id"];
            licenseId: components["schemas"]["Id"];
            amount: components["schemas"]["MinorUnits"];
            currency: components["schemas"]["CurrencyCode"];
            paidOn: components["schemas"]["CalendarDate"];
            reference: string;
            recordedBy: components["schemas"]["Account"];
            recordedAt: components["schemas"]["Timestamp"];
            reversedAt?: components["schemas"]["Timestamp"];
            reversalReason?: string;
            allowedActions: components["schemas"]["PaymentAction"][];
        };
        PaymentList: {
            results: components["schemas"]["Payment"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        NewPayment: {
            /**
             * Format: int64
             * @description In the currency's minor unit.
             * @example 200000
             */
            amount: number;
            /**
             * @description An ISO 4217 code.
             * @example USD
             */
            currency: string;
            /**
             * Format: date
             * @description The day it arrived. Today, in UTC, by default.
             */
            paidOn?: string;
            /** @description Such as the bank's or an invoice number. */
            reference?: string;
        };
        PaymentReversal: {
            /** @description The licensee sees it. */
            reason: string;
        };
        /** @description The rows of one role and currency. */
        MonthCloseTotal: {
            role: components["schemas"]["Party"];
            currency: components["schemas"]["CurrencyCode"];
            due: components["schemas"]["MinorUnits"];
            paid: components["schemas"]["MinorUnits"];
            credited: components["schemas"]["CreditedAmount"];
            outstanding: components["schemas"]["MinorUnits"];
            earlierOutstanding: components["schemas"]["MinorUnits"];
        };
        /** @enum {string} */
        MonthCloseAction: "confirm" | "recordPayment";
        /** @description One license and currency, with its statement or its draft. It has neither if it only owes for earlier months. */
        MonthCloseRow: {
            licenseId: components["schemas"]["Id"];
            isDraft: boolean;
            statementId?: components["schemas"]["Id"];
            projectName: string;
            role: components["schemas"]["Party"];
            licensor: components["schemas"]["Account"];
            licensee: components["schemas"]["Account"];
            currency: components["schemas"]["CurrencyCode"];
            reporting?: components["schemas"]["ReportingStatus"];
            paymentStatus?: components["schemas"]["PaymentStatus"];
            revenue: components["schemas"]["MinorUnits"];
            royalty: components["schemas"]["MinorUnits"];
            adjustments: components["schemas"]["MinorUnits"];
            fixedFee: components["schemas"]["MinorUnits"];
            broughtForward: components["schemas"]["MinorUnits"];
            due: components["schemas"]["MinorUnits"];
            carriedForward: components["schemas"]["MinorUnits"];
            paid: components["schemas"]["MinorUnits"];
            credited: components["schemas"]["CreditedAmount"];
            outstanding: components["schemas"]["MinorUnits"];
            /**
             * Format: int64
             * @description What is still unpaid of earlier months.
             */
            earlierOutstanding: number;
            allowedActions: components["schemas"]["MonthCloseAction"][];
        };
        MonthClose: {
            month: components["schemas"]["CalendarMonth"];
            issuesOn: components["schemas"]["CalendarDate"];
            firstMonth?: components["schemas"]["CalendarMonth"];
            licenseCount: number;
            /** @description Licenses with no events and no confirmation for the month. */
            notReportedCount: number;
            totals: components["schemas"]["MonthCloseTotal"][];
            /** @description By project and currency. */
            rows: components["schemas"]["MonthCloseRow"][];
        };
        ScheduleAFiling: {
            notes?: string;
            revision?: components["schemas"]["SeenRevision"];
        };
        /** @description A permission, prohibition or duty, as the ODRL Information Model 2.2 defines them. */
        OdrlRule: {
            [key: string]: unknown;
        };
        OdrlAgreement: {
            /** @example http://www.w3.org/ns/odrl.jsonld */
            "@context": string;
            /** @example Agreement */
            "@type": string;
            /** @example urn:licet:license:k3Zp8QwN1xRb7TfA */
            uid: string;
            /** @example prohibit */
            conflict: string;
            permission: components["schemas"]["OdrlRule"][];
            prohibition?: components["schemas"]["OdrlRule"][];
            obligation?: components["schemas"]["OdrlRule"][];
        } & {
            [key: string]: unknown;
        };
        /** @description `account` and `user` are absent when the system acted, as for an expiry. Their names are as they are now. */
        AuditEntry: {
            /**
             * Format: int64
             * @description Its place in the trail, from 1 and without gaps.
             */
            number: number;
            eventId: components["schemas"]["Id"];
            /**
             * @description The part before the dot says what the subject is. Later releases may add types.
             * @example license.reviewed
             */
            type: string;
            subjectId: components["schemas"]["Id"];
            /**
             * @description The type in words.
             * @example License reviewed
             */
            action: string;
            /** @description Names, outcomes and comments from the event. */
            details: string[];
            account?: components["schemas"]["Account"];
            user?: components["schemas"]["Account"];
            /** @description The API key that acted, if one did. `user` is then its maker. */
            apiKeyId?: string;
            createdAt: components["schemas"]["Timestamp"];
            /** @description The SHA-256 of all that the event recorded. */
            dataHash: string;
            /** @description The SHA-256 of this entry together with the hash before it. */
            hash: string;
        };
        AuditEntryList: {
            results: components["schemas"]["AuditEntry"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        AuditVerification: {
            intact: boolean;
            /**
             * Format: int64
             * @description How many entries passed.
             */
            entries: number;
            /** @description The hash of the last of those. Note it for a later `knownHash`. */
            latestHash?: string;
            /** @description What is wrong, when it is not intact. */
            fault?: string;
            /** @description Whether the database itself refuses to change entries and events. */
            appendOnly: boolean;
        };
        /** @description What is left out stays as it is on each asset. */
        BulkEdit: {
            ids: components["schemas"]["Id"][];
            visibility?: components["schemas"]["Visibility"];
            addLabels?: string[];
            removeLabels?: string[];
            propertyId?: components["schemas"]["PropertyChoice"];
            terms?: components["schemas"]["AssetTermsInput"];
            archived?: boolean;
        };
        AssetVersion: {
            version: number;
            current: boolean;
            publishedAt: components["schemas"]["Timestamp"];
            media: components["schemas"]["Media"][];
            /** @description How many live licenses hold this version. */
            licenseCount: number;
        };
        AssetVersionList: {
            results: components["schemas"]["AssetVersion"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        /** @description Only assets that the caller may see. */
        Lineage: {
            /** @description The parent first. It ends before the first one that the caller may not see. */
            ancestors: components["schemas"]["Asset"][];
            /** @description The newest 24. */
            children: components["schemas"]["Asset"][];
            moreChildren: boolean;
        };
        SuspendedAsset: {
            id: components["schemas"]["Id"];
            title: string;
            owner: components["schemas"]["Account"];
            reason: string;
            suspendedAt: components["schemas"]["Timestamp"];
        };
        SuspendedAssetList: {
            results: components["schemas"]["SuspendedAsset"][];
            hits: components["schemas"]["Hits"];
            hitsCapped: components["schemas"]["HitsCapped"];
            next: components["schemas"]["NextCursor"];
        };
        SuspensionInput: {
            /** @description Shown to the owner. */
            reason: string;
        };
    };
    responses: {
        /** @description Any other failure, such as a body that is too large (413) or of the wrong type (415), or an idempotency key that is in use (409). A 503 is an outage, so send the request again after the seconds in `Retry-After`. */
        Failure: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description The request is malformed. `errors` names each field. */
        BadRequest: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description Too many attempts. Wait for the seconds in `Retry-After`. */
        TooManyRequests: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description The credentials are missing, wrong or expired. */
        Unauthorized: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description The caller may not do this. */
        Forbidden: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description It does not exist, or the caller may not see it. */
        NotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description The step is out of order, repeated or stale. Nothing was changed. */
        Conflict: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description The request is past a stated limit. */
        TooLarge: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description The request names another version of tus than 1.0.0. */
        UnsupportedVersion: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description The range starts past the end of the file. */
        RangeNotSatisfiable: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
    };
    parameters: {
        /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
        idempotencyKey: string;
        /** @description The page size. */
        count: number;
        /** @description The `next` cursor of the page before. */
        lastId: string;
        /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
        from: number;
        id: components["schemas"]["Id"];
        mediaId: components["schemas"]["Id"];
        assetId: components["schemas"]["Id"];
        licenseId: components["schemas"]["Id"];
        /** @description Words to look for. Each must begin a word of the title, description or tags. */
        search: string;
        /** @description Another name for `search`. */
        searchQuery: string;
        /** @description Whether `all` the words of the search must be found, which is the default, or `any` one of them. */
        matchWords: "all" | "any";
        /** @description Any of these use cases. */
        useCase: components["schemas"]["UseCase"][];
        /** @description Another name for `useCase`. */
        useCases: components["schemas"]["UseCase"][];
        /** @description Any of these asset types. */
        type: components["schemas"]["AssetType"][];
        /** @description Another name for `type`. */
        types: components["schemas"]["AssetType"][];
        /** @description An account id. */
        owner: components["schemas"]["Id"];
        /** @description Any of these account ids, besides `owner`. */
        owners: components["schemas"]["Id"][];
        /** @description A property id. */
        property: components["schemas"]["Id"];
        /** @description Any property with one of these names, whatever their case and accents. */
        propertyNames: string[];
        /** @description Created at this time or later. A date stands for the start of its day in UTC. */
        createdFrom: components["schemas"]["DateOrTime"];
        /** @description Created at this time or earlier. A date stands for the end of its day in UTC. */
        createdTo: components["schemas"]["DateOrTime"];
        visibility: components["schemas"]["Visibility"];
        /** @description Only what this project could license, which is what others own and allow for its use case. */
        forProject: components["schemas"]["Id"];
        /** @description `createdAt` by default. */
        sortField: components["schemas"]["AssetSortField"];
        /** @description `desc` by default. */
        sortOrder: components["schemas"]["SortOrder"];
        /** @description Says that a pager sent the request. It does not change the answer. */
        source: "pagination";
        /** @description A part of the name. */
        optionSearch: string;
        /** @description Words split by spaces or commas. Any one of them must be in the project's name or description. */
        keywords: string;
        /** @description Any of these statuses. Only `Active` by default. */
        projectStatus: components["schemas"]["ProjectStatus"][];
        /** @description Any of these phases. */
        phase: components["schemas"]["Phase"][];
        /** @description Words split by spaces. Each must be in the project's name or description, the other party's name or the title of an asset, whatever its case and accents. */
        licenseSearch: string;
        /** @description Any of these statuses. */
        licenseStatus: components["schemas"]["LicenseStatus"][];
        /** @description Any of these display statuses. */
        displayStatus: components["schemas"]["DisplayStatus"][];
        reviewState: components["schemas"]["ReviewState"];
        /** @description Only licenses that hold this asset. */
        heldAsset: components["schemas"]["Id"];
        /** @description `createdAt` by default. */
        licenseSortField: components["schemas"]["LicenseSortField"];
        /** @description By default `desc` for `createdAt`, and `asc` for the others. */
        licenseSortOrder: components["schemas"]["SortOrder"];
        contractId: components["schemas"]["Id"];
        /** @description Needed unless `licenseId` is given. */
        traceEventsProjectId: components["schemas"]["Id"];
        /** @description Only events that name an asset of this license or bill under it. */
        traceEventsLicenseId: components["schemas"]["Id"];
        /** @description With `licenseId`, only the revenue that bills under it. */
        traceEventsBilled: boolean;
        /** @description `Launch` by default. */
        traceEventsEnvironment: components["schemas"]["TraceEnvironment"];
        traceEventsType: components["schemas"]["TraceEventType"];
        traceEventsEventId: components["schemas"]["TraceEventId"];
        traceEventsAssetId: components["schemas"]["Id"];
        traceEventsCurrency: string;
        /** @description As it was reported. Case counts. */
        traceEventsPlatform: string;
        /** @description An ISO 3166 code. */
        traceEventsTerritory: string;
        /** @description At this time or later. A date stands for the start of its day in UTC. */
        traceEventsOccurredFrom: components["schemas"]["DateOrTime"];
        /** @description At this time or earlier. A date stands for the end of its day in UTC. */
        traceEventsOccurredTo: components["schemas"]["DateOrTime"];
        traceEventsImportId: components["schemas"]["Id"];
        /** @description Only voided events, or only those that count. Both by default. */
        traceEventsVoided: boolean;
        /** @description Only the events that this void took. */
        traceEventsVoidId: components["schemas"]["Id"];
        /** @description The events as they stood at this revision. Later batches and voids are ignored. */
        traceEventsAsOfRevision: components["schemas"]["StreamRevision"];
        /** @description Only events that were added or voided after this revision. */
        traceEventsSinceRevision: components["schemas"]["StreamRevision"];
        /** @description The role in which the account looks. */
        reportParty: components["schemas"]["Party"];
        /** @description The first day, in UTC. By default the report covers six calendar months. */
        reportFrom: components["schemas"]["CalendarDate"];
        /** @description The last day, in UTC. Today by default. */
        reportTo: components["schemas"]["CalendarDate"];
        /** @description By default days for up to 62 days, weeks for up to 190, and otherwise months. A report has at most 400 periods. */
        reportInterval: components["schemas"]["ReportInterval"];
        /** @description `Launch` by default. The two are never mixed. */
        reportEnvironment: components["schemas"]["TraceEnvironment"];
        reportProjectId: components["schemas"]["Id"];
        reportAssetId: components["schemas"]["Id"];
        /** @description Words to look for. Each must be in the title, the address, a platform or an asset's title. */
        findingSearch: string;
        /** @description Any of these. `Open` by default. */
        findingStatus: components["schemas"]["FindingStatus"][];
        findingIsAuthorized: boolean;
        /** @description Last month by default. */
        closingMonth: components["schemas"]["CalendarMonth"];
        /** @description Only the licenses on which you are this party. */
        closingRole: components["schemas"]["Party"];
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The server is ready. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getLiveness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The process is alive. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getContract: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The bundled OpenAPI document. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getConfiguration: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What this deployment offers. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServerConfiguration"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    register: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Registration"];
            };
        };
        responses: {
            /** @description The registration was taken. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            400: components["responses"]["BadRequest"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    login: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Credentials"];
            };
        };
        responses: {
            /** @description An access token. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    refreshSession: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A new access token. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    logout: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Signed out. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    getCurrentUser: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The user, and the account that they act as. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CurrentUser"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    switchAccount: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AccountChoice"];
            };
        };
        responses: {
            /** @description An access token for that account. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    verifyEmail: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MailedTokenInput"];
            };
        };
        responses: {
            /** @description The address is verified. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            400: components["responses"]["BadRequest"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    resendVerification: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EmailAddressInput"];
            };
        };
        responses: {
            /** @description The request was taken. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            400: components["responses"]["BadRequest"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    requestPasswordReset: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EmailAddressInput"];
            };
        };
        responses: {
            /** @description The request was taken. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            400: components["responses"]["BadRequest"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    resetPassword: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordReset"];
            };
        };
        responses: {
            /** @description The password is set. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            400: components["responses"]["BadRequest"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    updateProfile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ProfileChanges"];
            };
        };
        responses: {
            /** @description The user. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CurrentUser"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    changePassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordChange"];
            };
        };
        responses: {
            /** @description The user. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CurrentUser"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    changeEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EmailChange"];
            };
        };
        responses: {
            /** @description The request was taken. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    exportOwnData: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A link to the file. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    closeAccount: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AccountClosing"];
            };
        };
        responses: {
            /** @description The account is closed, and all its logins have ended. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listDevices: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of logins, the most recently seen first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeviceList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    signOutDevice: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The login has ended. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    validateUsername: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UsernameInput"];
            };
        };
        responses: {
            /** @description The name is free. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UsernameAvailability"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    updateUsername: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UsernameInput"];
            };
        };
        responses: {
            /** @description The user. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CurrentUser"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    startProviderSignIn: {
        parameters: {
            query?: {
                /** @description The page to end on. All but a path on this site is ignored. */
                next?: string;
            };
            header?: never;
            path: {
                provider: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description To the provider, or to `/login?error=` with a `SignInFailure`. */
            302: {
                headers: {
                    Location: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    finishProviderSignIn: {
        parameters: {
            query?: {
                code?: string;
                state?: string;
                iss?: string;
                error?: string;
            };
            header?: never;
            path: {
                provider: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description To the page that was asked for, with the refresh cookie set; to `/login?step=code` if a code is needed; or to `/login?error=` with a `SignInFailure`. */
            302: {
                headers: {
                    Location: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    completeSignIn: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TwoStepCodeInput"];
            };
        };
        responses: {
            /** @description An access token. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listIdentities: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All of them, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IdentityList"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    unlinkIdentity: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is unlinked. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getTwoStep: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TwoStepStatus"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    setUpTwoStep: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordInput"];
            };
        };
        responses: {
            /** @description The secret, shown only this once. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TwoStepSecret"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    turnOnTwoStep: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TwoStepCodeInput"];
            };
        };
        responses: {
            /** @description Ten recovery codes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecoveryCodes"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    turnOffTwoStep: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordAndCode"];
            };
        };
        responses: {
            /** @description It is off. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TwoStepStatus"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    regenerateRecoveryCodes: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordAndCode"];
            };
        };
        responses: {
            /** @description Ten new codes. The old ones no longer work. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecoveryCodes"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    createOrganization: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewOrganization"];
            };
        };
        responses: {
            /** @description The organization. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Organization"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getOrganization: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The organization. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Organization"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    updateOrganization: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OrganizationChanges"];
            };
        };
        responses: {
            /** @description The organization. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Organization"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    setOrganizationLogo: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LogoInput"];
            };
        };
        responses: {
            /** @description The organization. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Organization"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    removeOrganizationLogo: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The organization. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Organization"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listMembers: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The members, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    removeMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
                userId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What they leave behind. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberRemoval"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    updateMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
                userId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MemberChanges"];
            };
        };
        responses: {
            /** @description The member. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Member"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    leaveOrganization: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description You have left. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listMemberInvites: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The invites, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberInviteList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    inviteMember: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewMemberInvite"];
            };
        };
        responses: {
            /** @description The invite. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invite"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    withdrawMemberInvite: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
                inviteId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its link no longer works. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    moveAssets: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AssetMove"];
            };
        };
        responses: {
            /** @description The assets, as the organization sees them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AssetList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            default: components["responses"]["Failure"];
        };
    };
    getLogo: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The logo. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/webp": string;
                };
            };
            400: components["responses"]["BadRequest"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listApiKeys: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The keys, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApiKeyList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    createApiKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewApiKey"];
            };
        };
        responses: {
            /** @description The key and its secret. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApiKeyWithSecret"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getCurrentApiKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The key. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApiKey"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    revokeApiKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The key is revoked. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listWebhooks: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The webhooks, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    createWebhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewWebhook"];
            };
        };
        responses: {
            /** @description The webhook and its secret. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookWithSecret"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The webhook. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    deleteWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The webhook is deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    updateWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookChanges"];
            };
        };
        responses: {
            /** @description The webhook. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    rotateWebhookSecret: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SecretRotation"];
            };
        };
        responses: {
            /** @description The webhook and its new secret. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookWithSecret"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    testWebhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The delivery, whether it succeeded or not. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookDeliveryDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    retryWebhookDeliveries: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The webhook. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listWebhookDeliveries: {
        parameters: {
            query?: {
                status?: components["schemas"]["WebhookDeliveryStatus"];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The deliveries, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookDeliveryList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getWebhookDelivery: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
                deliveryId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The delivery. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookDeliveryDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    replayWebhookDelivery: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
                deliveryId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The delivery, with the new attempt first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookDeliveryDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    uploadFile: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["FileUpload"];
            };
        };
        responses: {
            /** @description The stored file. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UploadedFile"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            default: components["responses"]["Failure"];
        };
    };
    createUpload: {
        parameters: {
            query?: never;
            header: {
                "Tus-Resumable"?: string;
                /** @description The size of the file in bytes. */
                "Upload-Length": string;
                /** @description The word `filename`, a space, and the name in Base64. */
                "Upload-Metadata": string;
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The upload, with no bytes yet. */
            201: {
                headers: {
                    Location?: string;
                    "Upload-Expires"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResumableUpload"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            412: components["responses"]["UnsupportedVersion"];
            413: components["responses"]["TooLarge"];
            default: components["responses"]["Failure"];
        };
    };
    describeUploads: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The version, the extensions and the largest file. */
            204: {
                headers: {
                    "Tus-Version"?: string;
                    "Tus-Extension"?: string;
                    "Tus-Max-Size"?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            default: components["responses"]["Failure"];
        };
    };
    cancelUpload: {
        parameters: {
            query?: never;
            header?: {
                "Tus-Resumable"?: string;
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The upload is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            412: components["responses"]["UnsupportedVersion"];
            default: components["responses"]["Failure"];
        };
    };
    getUploadOffset: {
        parameters: {
            query?: never;
            header?: {
                "Tus-Resumable"?: string;
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How many bytes the server has. */
            200: {
                headers: {
                    "Upload-Offset"?: string;
                    "Upload-Length"?: string;
                    "Upload-Metadata"?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            412: components["responses"]["UnsupportedVersion"];
            default: components["responses"]["Failure"];
        };
    };
    appendToUpload: {
        parameters: {
            query?: never;
            header: {
                "Tus-Resumable"?: string;
                /** @description Where in the file these bytes start. */
                "Upload-Offset": string;
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/offset+octet-stream": string;
            };
        };
        responses: {
            /** @description The bytes are stored. */
            204: {
                headers: {
                    "Upload-Offset"?: string;
                    "Upload-Expires"?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            412: components["responses"]["UnsupportedVersion"];
            413: components["responses"]["TooLarge"];
            default: components["responses"]["Failure"];
        };
    };
    getUploadStatus: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The upload. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResumableUpload"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    finishUpload: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The upload, `Joining` or `Finished`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResumableUpload"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getStorageUsage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What counts against the account's limit. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StorageUsage"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    getOwnedMediaLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                mediaId: components["parameters"]["mediaId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getAssetMediaLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                assetId: components["parameters"]["assetId"];
                mediaId: components["parameters"]["mediaId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getLicensedMediaLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                licenseId: components["parameters"]["licenseId"];
                mediaId: components["parameters"]["mediaId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    prepareDownload: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DownloadRequest"];
            };
        };
        responses: {
            /** @description The download, which is Pending. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PreparedDownload"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            default: components["responses"]["Failure"];
        };
    };
    getPreparedDownload: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The download. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PreparedDownload"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getPreparedDownloadLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    downloadFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: components["schemas"]["LinkSignature"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file, as an attachment. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            /** @description The requested range. */
            206: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            416: components["responses"]["RangeNotSatisfiable"];
            default: components["responses"]["Failure"];
        };
    };
    getPreview: {
        parameters: {
            query?: {
                signature?: components["schemas"]["LinkSignature"];
                /** @description Only tells browsers' caches apart. The asset decides what is served. */
                marked?: boolean;
            };
            header?: never;
            path: {
                mediaId: components["parameters"]["mediaId"];
                size: components["schemas"]["PreviewSize"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The preview. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/webp": string;
                };
            };
            400: components["responses"]["BadRequest"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getClip: {
        parameters: {
            query?: {
                signature?: components["schemas"]["LinkSignature"];
                /** @description Only tells browsers' caches apart. The asset decides what is served. */
                marked?: boolean;
            };
            header?: never;
            path: {
                mediaId: components["parameters"]["mediaId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The clip. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "video/mp4": string;
                    "audio/mp4": string;
                };
            };
            /** @description The requested range. */
            206: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "video/mp4": string;
                    "audio/mp4": string;
                };
            };
            400: components["responses"]["BadRequest"];
            404: components["responses"]["NotFound"];
            416: components["responses"]["RangeNotSatisfiable"];
            default: components["responses"]["Failure"];
        };
    };
    getEmbeddedMetadata: {
        parameters: {
            query: {
                path: components["schemas"]["UploadPath"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What was found. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EmbeddedMetadata"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listArchiveEntries: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                assetId: components["parameters"]["assetId"];
                mediaId: components["parameters"]["mediaId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Their names and sizes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ArchiveEntryList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    setAsset: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AssetInput"];
            };
        };
        responses: {
            /** @description The asset. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Asset"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    lookupAssets: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AssetLookup"];
            };
        };
        responses: {
            /** @description Each asset that was found, once, and the oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AssetList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    matchAssets: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MatchQuery"];
            };
        };
        responses: {
            /** @description Each asset once, the highest score first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AssetMatch"][];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            /** @description The address gave nothing to compare, or not all of it. `code` says why. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getAsset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The asset. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Asset"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    setAssetVisibility: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["VisibilityInput"];
            };
        };
        responses: {
            /** @description The asset. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Asset"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listAssets: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of assets. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AssetList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listAssetsByIds: {
        parameters: {
            query: {
                /** @description Separated by commas. */
                ids: components["schemas"]["Id"][];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The assets. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AssetList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    searchAssets: {
        parameters: {
            query?: {
                /** @description Words to look for. Each must begin a word of the title, description or tags. */
                search?: components["parameters"]["search"];
                /** @description Another name for `search`. */
                query?: components["parameters"]["searchQuery"];
                /** @description Whether `all` the words of the search must be found, which is the default, or `any` one of them. */
                matchWords?: components["parameters"]["matchWords"];
                /** @description Any of these use cases. */
                useCase?: components["parameters"]["useCase"];
                /** @description Another name for `useCase`. */
                useCases?: components["parameters"]["useCases"];
                /** @description Any of these asset types. */
                type?: components["parameters"]["type"];
                /** @description Another name for `type`. */
                types?: components["parameters"]["types"];
                /** @description An account id. */
                owner?: components["parameters"]["owner"];
                /** @description Any of these account ids, besides `owner`. */
                owners?: components["parameters"]["owners"];
                /** @description A property id. */
                property?: components["parameters"]["property"];
                /** @description Any property with one of these names, whatever their case and accents. */
                propertyNames?: components["parameters"]["propertyNames"];
                /** @description Created at this time or later. A date stands for the start of its day in UTC. */
                createdFrom?: components["parameters"]["createdFrom"];
                /** @description Created at this time or earlier. A date stands for the end of its day in UTC. */
                createdTo?: components["parameters"]["createdTo"];
                visibility?: components["parameters"]["visibility"];
                /** @description Only what this project could license, which is what others own and allow for its use case. */
                project?: components["parameters"]["forProject"];
                /** @description `createdAt` by default. */
                sortField?: components["parameters"]["sortField"];
                /** @description `desc` by default. */
                sortOrder?: components["parameters"]["sortOrder"];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
                /** @description Says that a pager sent the request. It does not change the answer. */
                source?: components["parameters"]["source"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of assets. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AssetList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    searchProjectAssets: {
        parameters: {
            query?: {
                /** @description Words to look for. Each must begin a word of the title, description or tags. */
                search?: components["parameters"]["search"];
                /** @description Another name for `search`. */
                query?: components["parameters"]["searchQuery"];
                /** @description Whether `all` the words of the search must be found, which is the default, or `any` one of them. */
                matchWords?: components["parameters"]["matchWords"];
                /** @description Any of these use cases. */
                useCase?: components["parameters"]["useCase"];
                /** @description Another name for `useCase`. */
                useCases?: components["parameters"]["useCases"];
                /** @description Any of these asset types. */
                type?: components["parameters"]["type"];
                /** @description Another name for `type`. */
                types?: components["parameters"]["types"];
                /** @description An account id. */
                owner?: components["parameters"]["owner"];
                /** @description Any of these account ids, besides `owner`. */
                owners?: components["parameters"]["owners"];
                /** @description A property id. */
                property?: components["parameters"]["property"];
                /** @description Any property with one of these names, whatever their case and accents. */
                propertyNames?: components["parameters"]["propertyNames"];
                /** @description Created at this time or later. A date stands for the start of its day in UTC. */
                createdFrom?: components["parameters"]["createdFrom"];
                /** @description Created at this time or earlier. A date stands for the end of its day in UTC. */
                createdTo?: components["parameters"]["createdTo"];
                visibility?: components["parameters"]["visibility"];
                /** @description Only what this project could license, which is what others own and allow for its use case. */
                project?: components["parameters"]["forProject"];
                /** @description `createdAt` by default. */
                sortField?: components["parameters"]["sortField"];
                /** @description `desc` by default. */
                sortOrder?: components["parameters"]["sortOrder"];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
                /** @description Says that a pager sent the request. It does not change the answer. */
                source?: components["parameters"]["source"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of assets. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AssetList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    searchOwnedAssets: {
        parameters: {
            query?: {
                /** @description Words to look for. Each must begin a word of the title, description or tags. */
                search?: components["parameters"]["search"];
                /** @description Another name for `search`. */
                query?: components["parameters"]["searchQuery"];
                /** @description Whether `all` the words of the search must be found, which is the default, or `any` one of them. */
                matchWords?: components["parameters"]["matchWords"];
                /** @description Any of these use cases. */
                useCase?: components["parameters"]["useCase"];
                /** @description Another name for `useCase`. */
                useCases?: components["parameters"]["useCases"];
                /** @description Any of these asset types. */
                type?: components["parameters"]["type"];
                /** @description Another name for `type`. */
                types?: components["parameters"]["types"];
                /** @description An account id. */
                owner?: components["parameters"]["owner"];
                /** @description Any of these account ids, besides `owner`. */
                owners?: components["parameters"]["owners"];
                /** @description A property id. */
                property?: components["parameters"]["property"];
                /** @description Any property with one of these names, whatever their case and accents. */
                propertyNames?: components["parameters"]["propertyNames"];
                /** @description Created at this time or later. A date stands for the start of its day in UTC. */
                createdFrom?: components["parameters"]["createdFrom"];
                /** @description Created at this time or earlier. A date stands for the end of its day in UTC. */
                createdTo?: components["parameters"]["createdTo"];
                visibility?: components["parameters"]["visibility"];
                status?: components["schemas"]["AssetStatus"];
                externalId?: components["schemas"]["ExternalId"];
                /** @description True finds the archived assets, which are otherwise left out. */
                archived?: boolean;
                /** @description `createdAt` by default. */
                sortField?: components["parameters"]["sortField"];
                /** @description `desc` by default. */
                sortOrder?: components["parameters"]["sortOrder"];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
                /** @description Says that a pager sent the request. It does not change the answer. */
                source?: components["parameters"]["source"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of assets. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AssetList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listAssetOwners: {
        parameters: {
            query?: {
                type?: components["schemas"]["AccountType"];
                /** @description An account id. */
                owner?: components["parameters"]["owner"];
                /** @description A part of the name. */
                search?: components["parameters"]["optionSearch"];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of owners, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnerOptionList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listAssetProperties: {
        parameters: {
            query?: {
                /** @description An account id. */
                owner?: components["parameters"]["owner"];
                /** @description A part of the name. */
                search?: components["parameters"]["optionSearch"];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of properties, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PropertyOptionList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listLicensedAssetIds: {
        parameters: {
            query?: {
                /** @description Words to look for. Each must begin a word of the title, description or tags. */
                search?: components["parameters"]["search"];
                /** @description Another name for `search`. */
                query?: components["parameters"]["searchQuery"];
                /** @description Whether `all` the words of the search must be found, which is the default, or `any` one of them. */
                matchWords?: components["parameters"]["matchWords"];
                /** @description Any of these use cases. */
                useCase?: components["parameters"]["useCase"];
                /** @description Another name for `useCase`. */
                useCases?: components["parameters"]["useCases"];
                /** @description Any of these asset types. */
                type?: components["parameters"]["type"];
                /** @description Another name for `type`. */
                types?: components["parameters"]["types"];
                /** @description An account id. */
                owner?: components["parameters"]["owner"];
                /** @description Any of these account ids, besides `owner`. */
                owners?: components["parameters"]["owners"];
                /** @description A property id. */
                property?: components["parameters"]["property"];
                /** @description Any property with one of these names, whatever their case and accents. */
                propertyNames?: components["parameters"]["propertyNames"];
                /** @description Created at this time or later. A date stands for the start of its day in UTC. */
                createdFrom?: components["parameters"]["createdFrom"];
                /** @description Created at this time or earlier. A date stands for the end of its day in UTC. */
                createdTo?: components["parameters"]["createdTo"];
                visibility?: components["parameters"]["visibility"];
                /** @description `createdAt` by default. */
                sortField?: components["parameters"]["sortField"];
                /** @description `desc` by default. */
                sortOrder?: components["parameters"]["sortOrder"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All of the ids, in order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AssetIdList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listProperties: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The properties. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PropertyList"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    createProperty: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PropertyInput"];
            };
        };
        responses: {
            /** @description The new property. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Property"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    updateProperty: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PropertyInput"];
            };
        };
        responses: {
            /** @description The property. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Property"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    deleteProperty: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getProperty: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The property. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Property"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listTermsOfService: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each set of terms, at its current revision. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TermsOfServiceList"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    getTermsOfService: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The terms, at their current revision. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TermsOfService"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    deleteTermsOfService: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description They are gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getAssetTermsOfService: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                assetId: components["parameters"]["assetId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The terms, at their current revision. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TermsOfService"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getTermsRevision: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
                revision: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The revision. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TermsRevision"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    createTermsOfService: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TermsOfServiceInput"];
            };
        };
        responses: {
            /** @description The terms, at revision 1. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TermsOfService"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    reviseTermsOfService: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TermsOfServiceInput"];
            };
        };
        responses: {
            /** @description The terms, at their current revision. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TermsOfService"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listTermsPresets: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The presets. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TermsPresetList"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    createTermsPreset: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TermsPresetInput"];
            };
        };
        responses: {
            /** @description The new preset. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TermsPreset"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    deleteTermsPreset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getTermsDefaults: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The defaults. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TermsDefaults"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    setTermsDefaults: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TermsDefaults"];
            };
        };
        responses: {
            /** @description The defaults. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TermsDefaults"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    likeAsset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The asset. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Asset"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    unlikeAsset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description You do not like it now. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listLikedAssets: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of assets, the latest like first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AssetList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listPopularAssets: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of assets, the highest score first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AssetList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listTrendingAssets: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of assets, the highest score first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AssetList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listFollowedAssets: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of assets, the last published first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AssetList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listCommunities: {
        parameters: {
            query?: {
                /** @description `owner` by default. */
                kind?: components["schemas"]["CommunityKind"];
                /** @description A part of the name. */
                search?: string;
                /** @description If true, only those that you follow. */
                following?: boolean;
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of communities, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommunityList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    getCommunity: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                kind: components["schemas"]["CommunityKind"];
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The community. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Community"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    followCommunity: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                kind: components["schemas"]["CommunityKind"];
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The community. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Community"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    unfollowCommunity: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                kind: components["schemas"]["CommunityKind"];
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description You do not follow it now. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    createProject: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewProject"];
            };
        };
        responses: {
            /** @description The project. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Project"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listLicenseeProjects: {
        parameters: {
            query?: {
                /** @description Words split by spaces or commas. Any one of them must be in the project's name or description. */
                query?: components["parameters"]["keywords"];
                /** @description Any of these use cases. */
                useCase?: components["parameters"]["useCase"];
                /** @description Any of these statuses. Only `Active` by default. */
                status?: components["parameters"]["projectStatus"];
                /** @description Any of these phases. */
                phase?: components["parameters"]["phase"];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of projects, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProjectList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listLicensorProjects: {
        parameters: {
            query?: {
                /** @description Words split by spaces or commas. Any one of them must be in the project's name or description. */
                query?: components["parameters"]["keywords"];
                /** @description Any of these use cases. */
                useCase?: components["parameters"]["useCase"];
                /** @description Any of these statuses. Only `Active` by default. */
                status?: components["parameters"]["projectStatus"];
                /** @description Any of these phases. */
                phase?: components["parameters"]["phase"];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of projects, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProjectList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listAssetProjects: {
        parameters: {
            query: {
                assetId: components["schemas"]["Id"];
                /** @description Your side of the license. Either by default. */
                role?: components["schemas"]["Party"];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of projects, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProjectList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    getProjectsCsvLink: {
        parameters: {
            query?: {
                /** @description Which of the two lists. `Licensee` by default. */
                role?: components["schemas"]["Party"];
                /** @description Words split by spaces or commas. Any one of them must be in the project's name or description. */
                query?: components["parameters"]["keywords"];
                /** @description Any of these use cases. */
                useCase?: components["parameters"]["useCase"];
                /** @description Any of these statuses. Only `Active` by default. */
                status?: components["parameters"]["projectStatus"];
                /** @description Any of these phases. */
                phase?: components["parameters"]["phase"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            default: components["responses"]["Failure"];
        };
    };
    updateProject: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ProjectChanges"];
            };
        };
        responses: {
            /** @description The project. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Project"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getProject: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The project. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Project"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    setProjectStatus: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ProjectStatusInput"];
            };
        };
        responses: {
            /** @description The project. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Project"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    addProjectLink: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewProjectLink"];
            };
        };
        responses: {
            /** @description The link. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProjectLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    removeProjectLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
                linkId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The link was removed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    createLicenseRequest: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewLicenseRequest"];
            };
        };
        responses: {
            /** @description The license. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LicenseRequest"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    updateLicenseRequest: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LicenseRequestChanges"];
            };
        };
        responses: {
            /** @description The license. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LicenseRequest"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getLicenseRequest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The license. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LicenseRequest"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    setLicenseRequestDescription: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DescriptionChange"];
            };
        };
        responses: {
            /** @description The license. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LicenseRequest"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    saveMilestone: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
                milestoneId: components["schemas"]["MilestoneId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MilestoneChanges"];
            };
        };
        responses: {
            /** @description The license. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LicenseRequest"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listLicenseUploads: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The documents, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UploadedDocumentList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    registerLicenseDocument: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DocumentRegistration"];
            };
        };
        responses: {
            /** @description A signed link. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            default: components["responses"]["Failure"];
        };
    };
    addLicenseUpload: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DocumentUpload"];
            };
        };
        responses: {
            /** @description The license. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LicenseRequest"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            default: components["responses"]["Failure"];
        };
    };
    getLicensePreviewLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getRequestInitPage: {
        parameters: {
            query: {
                assetId: components["schemas"]["Id"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The caller, the asset, and the caller's newest live license for it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RequestInitPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getRequestEditPage: {
        parameters: {
            query: {
                assetId: components["schemas"]["Id"];
                licenseId: components["schemas"]["Id"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The caller, the asset and the license. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RequestEditPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    createLicense: {
        parameters: {
            query: {
                /** @description A project of yours. */
                project: components["schemas"]["Id"];
                /** @description The account that owns the assets. */
                licensor: components["schemas"]["Id"];
            };
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The license. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["License"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    searchLicenses: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LicenseSearch"];
            };
        };
        responses: {
            /** @description A page of licenses, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LicenseList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listLicenseInbox: {
        parameters: {
            query?: {
                /** @description Your side of the license. Either by default. */
                role?: components["schemas"]["Party"];
                /** @description Any of these kinds. By default all but `NextStep`, for which nobody is waiting. */
                kind?: components["schemas"]["InboxKind"][];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of items, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InboxList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listLicenses: {
        parameters: {
            query?: {
                /** @description Words split by spaces. Each must be in the project's name or description, the other party's name or the title of an asset, whatever its case and accents. */
                search?: components["parameters"]["licenseSearch"];
                /** @description Any of these statuses. */
                status?: components["parameters"]["licenseStatus"];
                /** @description Any of these display statuses. */
                displayStatus?: components["parameters"]["displayStatus"];
                /** @description Any of these phases. */
                phase?: components["parameters"]["phase"];
                reviewState?: components["parameters"]["reviewState"];
                /** @description Only licenses that hold this asset. */
                assetId?: components["parameters"]["heldAsset"];
                /** @description `createdAt` by default. */
                sortField?: components["parameters"]["licenseSortField"];
                /** @description By default `desc` for `createdAt`, and `asc` for the others. */
                sortOrder?: components["parameters"]["licenseSortOrder"];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path: {
                party: components["schemas"]["Party"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of licenses. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LicenseList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getLicensesCsvLink: {
        parameters: {
            query?: {
                /** @description Words split by spaces. Each must be in the project's name or description, the other party's name or the title of an asset, whatever its case and accents. */
                search?: components["parameters"]["licenseSearch"];
                /** @description Any of these statuses. */
                status?: components["parameters"]["licenseStatus"];
                /** @description Any of these display statuses. */
                displayStatus?: components["parameters"]["displayStatus"];
                /** @description Any of these phases. */
                phase?: components["parameters"]["phase"];
                reviewState?: components["parameters"]["reviewState"];
                /** @description Only licenses that hold this asset. */
                assetId?: components["parameters"]["heldAsset"];
                /** @description `createdAt` by default. */
                sortField?: components["parameters"]["licenseSortField"];
                /** @description By default `desc` for `createdAt`, and `asc` for the others. */
                sortOrder?: components["parameters"]["licenseSortOrder"];
            };
            header?: never;
            path: {
                party: components["schemas"]["Party"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            default: components["responses"]["Failure"];
        };
    };
    getLicense: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The license. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["License"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    acceptLicenseTerms: {
        parameters: {
            query?: {
                /** @description The revision that the person read. If the terms have been revised since, the answer is 409. */
                revision?: number;
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
                termsId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The license. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["License"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    addLicenseAsset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
                assetId: components["parameters"]["assetId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The license. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["License"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    removeLicenseAsset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
                assetId: components["parameters"]["assetId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The license. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["License"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    reviewLicenseAsset: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
                assetId: components["parameters"]["assetId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AssetReviewInput"];
            };
        };
        responses: {
            /** @description The license. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["License"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    revokeLicenseAsset: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
                assetId: components["parameters"]["assetId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AssetRevocation"];
            };
        };
        responses: {
            /** @description The license. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["License"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    changeLicenseSchedule: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ScheduleChanges"];
            };
        };
        responses: {
            /** @description The license. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["License"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    acceptLicenseSchedule: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ScheduleAcceptance"];
            };
        };
        responses: {
            /** @description The license. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["License"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    extendLicense: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LicenseExtension"];
            };
        };
        responses: {
            /** @description The license. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["License"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listAmendments: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of amendments. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AmendmentList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    proposeAmendment: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAmendment"];
            };
        };
        responses: {
            /** @description The proposal, with the deal before and after it. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Amendment"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    previewAmendment: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAmendment"];
            };
        };
        responses: {
            /** @description The deal before and after. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AmendmentPreview"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    acceptAmendment: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
                amendmentId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AmendmentAnswer"];
            };
        };
        responses: {
            /** @description The amendment. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Amendment"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    declineAmendment: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
                amendmentId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AmendmentAnswer"];
            };
        };
        responses: {
            /** @description The amendment. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Amendment"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    withdrawAmendment: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
                amendmentId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AmendmentAnswer"];
            };
        };
        responses: {
            /** @description The amendment. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Amendment"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listLocations: {
        parameters: {
            query?: {
                /** @description Any of these. */
                status?: components["schemas"]["LocationStatus"][];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of locations. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LicenseLocationList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    declareLocation: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewLocation"];
            };
        };
        responses: {
            /** @description The location, Proposed. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LicenseLocation"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    acceptLocation: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
                locationId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LocationAnswer"];
            };
        };
        responses: {
            /** @description The location. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LicenseLocation"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    declineLocation: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
                locationId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LocationAnswer"];
            };
        };
        responses: {
            /** @description The location. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LicenseLocation"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    withdrawLocation: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
                locationId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LocationAnswer"];
            };
        };
        responses: {
            /** @description The location. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LicenseLocation"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    commentOnLicense: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewComment"];
            };
        };
        responses: {
            /** @description The comment, as an event. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LicenseEvent"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    reviewLicense: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LicenseReviewInput"];
            };
        };
        responses: {
            /** @description The license. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["License"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    addContract: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewContract"];
            };
        };
        responses: {
            /** @description The contract. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Contract"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            default: components["responses"]["Failure"];
        };
    };
    removeContract: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
                contractId: components["parameters"]["contractId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The license. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["License"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getContractLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
                contractId: components["parameters"]["contractId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    setLicenseStatus: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LicenseStatusInput"];
            };
        };
        responses: {
            /** @description The license. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["License"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listLicenseEvents: {
        parameters: {
            query?: {
                /** @description `asc`, which is oldest first, by default. */
                sortOrder?: components["schemas"]["SortOrder"];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of events. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LicenseEventList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listAssetAvailability: {
        parameters: {
            query?: {
                /** @description By default, all that the asset allows. */
                useCase?: components["schemas"]["UseCase"][];
                /** @description Names of platform rows. By default, every platform. */
                platform?: string[];
                /** @description ISO 3166 codes. By default, the whole world. */
                territory?: string[];
                /** @description The first day, in UTC. Today by default. */
                startsOn?: components["schemas"]["CalendarDate"];
                /** @description The last day, in UTC. By default there is none. */
                endsOn?: components["schemas"]["CalendarDate"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One answer for each use case. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UseCaseAvailabilityList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listHolds: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of holds, the latest start first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HoldList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    createHold: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HoldInput"];
            };
        };
        responses: {
            /** @description The hold. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Hold"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    updateHold: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
                holdId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HoldInput"];
            };
        };
        responses: {
            /** @description The hold. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Hold"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    releaseHold: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
                holdId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It no longer counts. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listOffers: {
        parameters: {
            query?: {
                /** @description Give `Licensor` for those that you sent, `Licensee` for those that you received. Both by default. */
                role?: components["schemas"]["Party"];
                /** @description Any of these. */
                status?: components["schemas"]["OfferStatus"][];
                /** @description Only those that hold this asset. */
                assetId?: components["schemas"]["Id"];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of offers, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OfferList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    createOffer: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewOffer"];
            };
        };
        responses: {
            /** @description The offer. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Offer"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    lookupOffer: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OfferToken"];
            };
        };
        responses: {
            /** @description What the link leads to. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OfferLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    claimOffer: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OfferToken"];
            };
        };
        responses: {
            /** @description The offer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Offer"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getOffer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The offer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Offer"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    declineOffer: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OfferEnding"];
            };
        };
        responses: {
            /** @description The offer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Offer"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    withdrawOffer: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OfferEnding"];
            };
        };
        responses: {
            /** @description The offer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Offer"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getDerivation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What it needs, and what it has. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Derivation"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listDerivativeApprovals: {
        parameters: {
            query?: {
                /** @description Give `Licensor` for those that you decide, `Licensee` for those that you made. Both by default. */
                role?: components["schemas"]["Party"];
                /** @description Any of these. */
                status?: components["schemas"]["DerivativeStatus"][];
                /** @description Only those whose derivative or parent is this asset. */
                assetId?: components["schemas"]["Id"];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of requests, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DerivativeApprovalList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    requestDerivativeApproval: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewDerivativeApproval"];
            };
        };
        responses: {
            /** @description The request. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DerivativeApproval"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    reviewDerivative: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DerivativeReviewInput"];
            };
        };
        responses: {
            /** @description The request. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DerivativeApproval"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    withdrawDerivativeApproval: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DerivativeWithdrawal"];
            };
        };
        responses: {
            /** @description The request. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DerivativeApproval"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    createTraceKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTraceKey"];
            };
        };
        responses: {
            /** @description The key, with its secret. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TraceKey"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listTraceKeys: {
        parameters: {
            query: {
                projectId: components["schemas"]["Id"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The keys, Launch first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TraceKeyList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    updateTraceKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                applicationId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TraceKeyChanges"];
            };
        };
        responses: {
            /** @description The key. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TraceKey"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    replaceTraceKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                applicationId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TraceKeyReplacement"];
            };
        };
        responses: {
            /** @description The key, with its new secret. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TraceKey"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    disableTraceKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                applicationId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The key. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TraceKey"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    enableTraceKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                applicationId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The key. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TraceKey"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    createTraceToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/x-www-form-urlencoded": components["schemas"]["TokenRequest"];
            };
        };
        responses: {
            /** @description A token that reaches the trace operations and nothing else. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TraceToken"];
                };
            };
            /** @description `invalid_request` or `unsupported_grant_type`. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
            /** @description `invalid_client`: the credentials are wrong, or the key is disabled. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
            /** @description Too many attempts. Wait for the seconds in `Retry-After`. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
            /** @description Any other failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
        };
    };
    getOAuthMetadata: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description RFC 8414 metadata. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthMetadata"];
                };
            };
            400: components["responses"]["BadRequest"];
            default: components["responses"]["Failure"];
        };
    };
    listGrants: {
        parameters: {
            query: {
                assetId: components["schemas"]["Id"][];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One verdict for each asset, with a grant if the project is entitled to it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OfflineGrantList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    getGrantKeySet: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The key that signs now, then the earlier ones whose grants may still be valid. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GrantKeySet"];
                };
            };
            400: components["responses"]["BadRequest"];
            default: components["responses"]["Failure"];
        };
    };
    listEntitlements: {
        parameters: {
            query?: {
                /** @description Only these assets. All that were licensed to the project by default. */
                assetId?: components["schemas"]["Id"][];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One verdict for each asset. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntitlementList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    reportTraceEvents: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TraceEventBatch"];
            };
        };
        responses: {
            /** @description What became of the events. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TraceReceipt"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            default: components["responses"]["Failure"];
        };
    };
    listTraceEvents: {
        parameters: {
            query?: {
                /** @description Needed unless `licenseId` is given. */
                projectId?: components["parameters"]["traceEventsProjectId"];
                /** @description Only events that name an asset of this license or bill under it. */
                licenseId?: components["parameters"]["traceEventsLicenseId"];
                /** @description With `licenseId`, only the revenue that bills under it. */
                billed?: components["parameters"]["traceEventsBilled"];
                /** @description `Launch` by default. */
                environment?: components["parameters"]["traceEventsEnvironment"];
                type?: components["parameters"]["traceEventsType"];
                eventId?: components["parameters"]["traceEventsEventId"];
                assetId?: components["parameters"]["traceEventsAssetId"];
                currency?: components["parameters"]["traceEventsCurrency"];
                /** @description As it was reported. Case counts. */
                platform?: components["parameters"]["traceEventsPlatform"];
                /** @description An ISO 3166 code. */
                territory?: components["parameters"]["traceEventsTerritory"];
                /** @description At this time or later. A date stands for the start of its day in UTC. */
                occurredFrom?: components["parameters"]["traceEventsOccurredFrom"];
                /** @description At this time or earlier. A date stands for the end of its day in UTC. */
                occurredTo?: components["parameters"]["traceEventsOccurredTo"];
                importId?: components["parameters"]["traceEventsImportId"];
                /** @description Only voided events, or only those that count. Both by default. */
                voided?: components["parameters"]["traceEventsVoided"];
                /** @description Only the events that this void took. */
                voidId?: components["parameters"]["traceEventsVoidId"];
                /** @description The events as they stood at this revision. Later batches and voids are ignored. */
                asOfRevision?: components["parameters"]["traceEventsAsOfRevision"];
                /** @description Only events that were added or voided after this revision. */
                sinceRevision?: components["parameters"]["traceEventsSinceRevision"];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of events. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReportedEventList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getTraceEventsCsvLink: {
        parameters: {
            query?: {
                /** @description Needed unless `licenseId` is given. */
                projectId?: components["parameters"]["traceEventsProjectId"];
                /** @description Only events that name an asset of this license or bill under it. */
                licenseId?: components["parameters"]["traceEventsLicenseId"];
                /** @description With `licenseId`, only the revenue that bills under it. */
                billed?: components["parameters"]["traceEventsBilled"];
                /** @description `Launch` by default. */
                environment?: components["parameters"]["traceEventsEnvironment"];
                type?: components["parameters"]["traceEventsType"];
                eventId?: components["parameters"]["traceEventsEventId"];
                assetId?: components["parameters"]["traceEventsAssetId"];
                currency?: components["parameters"]["traceEventsCurrency"];
                /** @description As it was reported. Case counts. */
                platform?: components["parameters"]["traceEventsPlatform"];
                /** @description An ISO 3166 code. */
                territory?: components["parameters"]["traceEventsTerritory"];
                /** @description At this time or later. A date stands for the start of its day in UTC. */
                occurredFrom?: components["parameters"]["traceEventsOccurredFrom"];
                /** @description At this time or earlier. A date stands for the end of its day in UTC. */
                occurredTo?: components["parameters"]["traceEventsOccurredTo"];
                importId?: components["parameters"]["traceEventsImportId"];
                /** @description Only voided events, or only those that count. Both by default. */
                voided?: components["parameters"]["traceEventsVoided"];
                /** @description Only the events that this void took. */
                voidId?: components["parameters"]["traceEventsVoidId"];
                /** @description The events as they stood at this revision. Later batches and voids are ignored. */
                asOfRevision?: components["parameters"]["traceEventsAsOfRevision"];
                /** @description Only events that were added or voided after this revision. */
                sinceRevision?: components["parameters"]["traceEventsSinceRevision"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listTraceEventVoids: {
        parameters: {
            query: {
                projectId: components["schemas"]["Id"];
                environment?: components["schemas"]["TraceEnvironment"];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of voids. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventVoidList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    voidTraceEvents: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewVoid"];
            };
        };
        responses: {
            /** @description The void. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventVoid"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    previewTraceEventVoid: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["VoidPreviewRequest"];
            };
        };
        responses: {
            /** @description What the void would take. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["VoidPreview"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listRevenueImports: {
        parameters: {
            query: {
                projectId: components["schemas"]["Id"];
                environment?: components["schemas"]["TraceEnvironment"];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of imports. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RevenueImportList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    createRevenueImport: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewRevenueImport"];
            };
        };
        responses: {
            /** @description The import. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RevenueImport"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    previewRevenueImport: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewRevenueImport"];
            };
        };
        responses: {
            /** @description What was read. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportPreview"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getRevenueTemplateLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getLicenseTotals: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The totals. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LicenseTotals"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getActivityReport: {
        parameters: {
            query?: {
                /** @description The first day, in UTC. By default the report covers six calendar months. */
                occurredFrom?: components["parameters"]["reportFrom"];
                /** @description The last day, in UTC. Today by default. */
                occurredTo?: components["parameters"]["reportTo"];
                /** @description By default days for up to 62 days, weeks for up to 190, and otherwise months. A report has at most 400 periods. */
                interval?: components["parameters"]["reportInterval"];
                /** @description `Launch` by default. The two are never mixed. */
                environment?: components["parameters"]["reportEnvironment"];
                projectId?: components["parameters"]["reportProjectId"];
                assetId?: components["parameters"]["reportAssetId"];
                /** @description As it was reported. Case counts. */
                platform?: components["parameters"]["traceEventsPlatform"];
                /** @description An ISO 3166 code. */
                territory?: components["parameters"]["traceEventsTerritory"];
            };
            header?: never;
            path: {
                /** @description The role in which the account looks. */
                party: components["parameters"]["reportParty"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The report. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ActivityReport"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getActivityReportCsvLink: {
        parameters: {
            query?: {
                /** @description The first day, in UTC. By default the report covers six calendar months. */
                occurredFrom?: components["parameters"]["reportFrom"];
                /** @description The last day, in UTC. Today by default. */
                occurredTo?: components["parameters"]["reportTo"];
                /** @description By default days for up to 62 days, weeks for up to 190, and otherwise months. A report has at most 400 periods. */
                interval?: components["parameters"]["reportInterval"];
                /** @description `Launch` by default. The two are never mixed. */
                environment?: components["parameters"]["reportEnvironment"];
                projectId?: components["parameters"]["reportProjectId"];
                assetId?: components["parameters"]["reportAssetId"];
                /** @description As it was reported. Case counts. */
                platform?: components["parameters"]["traceEventsPlatform"];
                /** @description An ISO 3166 code. */
                territory?: components["parameters"]["traceEventsTerritory"];
                /** @description `periods` by default. */
                table?: components["schemas"]["ActivityTable"];
            };
            header?: never;
            path: {
                /** @description The role in which the account looks. */
                party: components["parameters"]["reportParty"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getRevenueReport: {
        parameters: {
            query?: {
                /** @description The first day, in UTC. By default the report covers six calendar months. */
                occurredFrom?: components["parameters"]["reportFrom"];
                /** @description The last day, in UTC. Today by default. */
                occurredTo?: components["parameters"]["reportTo"];
                /** @description By default days for up to 62 days, weeks for up to 190, and otherwise months. A report has at most 400 periods. */
                interval?: components["parameters"]["reportInterval"];
                /** @description `Launch` by default. The two are never mixed. */
                environment?: components["parameters"]["reportEnvironment"];
                projectId?: components["parameters"]["reportProjectId"];
                assetId?: components["parameters"]["reportAssetId"];
                /** @description As it was reported. Case counts. */
                platform?: components["parameters"]["traceEventsPlatform"];
                /** @description An ISO 3166 code. */
                territory?: components["parameters"]["traceEventsTerritory"];
                /** @description The currency to break down. By default the one with the most events. */
                currency?: string;
            };
            header?: never;
            path: {
                /** @description The role in which the account looks. */
                party: components["parameters"]["reportParty"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The report. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RevenueReport"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getRevenueReportCsvLink: {
        parameters: {
            query?: {
                /** @description The first day, in UTC. By default the report covers six calendar months. */
                occurredFrom?: components["parameters"]["reportFrom"];
                /** @description The last day, in UTC. Today by default. */
                occurredTo?: components["parameters"]["reportTo"];
                /** @description By default days for up to 62 days, weeks for up to 190, and otherwise months. A report has at most 400 periods. */
                interval?: components["parameters"]["reportInterval"];
                /** @description `Launch` by default. The two are never mixed. */
                environment?: components["parameters"]["reportEnvironment"];
                projectId?: components["parameters"]["reportProjectId"];
                assetId?: components["parameters"]["reportAssetId"];
                /** @description As it was reported. Case counts. */
                platform?: components["parameters"]["traceEventsPlatform"];
                /** @description An ISO 3166 code. */
                territory?: components["parameters"]["traceEventsTerritory"];
                /** @description By default each currency has its own rows. */
                currency?: string;
                /** @description `periods` by default. */
                table?: components["schemas"]["RevenueTable"];
            };
            header?: never;
            path: {
                /** @description The role in which the account looks. */
                party: components["parameters"]["reportParty"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listGrantKeys: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The keys, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GrantKeyList"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    rotateGrantKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The new key. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GrantKey"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    withdrawGrantKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The withdrawn key. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GrantKey"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getSetup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The checklist, from the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OperatorSetup"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    finishSetup: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    sendTestMail: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What happened. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MailTest"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getSeats: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The seats. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Seats"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    setSeatLimit: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SeatLimit"];
            };
        };
        responses: {
            /** @description The seats. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Seats"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listWaitlist: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of addresses. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WaitlistEntryList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    removeFromWaitlist: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Removed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    admitFromWaitlist: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Which of the two happened. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Admission"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listPlatformInvites: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of invites, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlatformInviteList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    inviteToPlatform: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EmailAddressInput"];
            };
        };
        responses: {
            /** @description The invite. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invite"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    withdrawPlatformInvite: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its link no longer works. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    searchAccounts: {
        parameters: {
            query?: {
                /** @description Part of a name, username or address. */
                search?: string;
                type?: components["schemas"]["AccountType"];
                only?: "operators" | "disabled";
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of accounts, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ManagedAccountList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    disableAccount: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AccountDisabling"];
            };
        };
        responses: {
            /** @description The account. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ManagedAccount"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    enableAccount: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ManagedAccount"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    resetTwoStep: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ManagedAccount"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    setPlatformRole: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlatformRoleInput"];
            };
        };
        responses: {
            /** @description The account. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ManagedAccount"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    updateFlags: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FlagChanges"];
            };
        };
        responses: {
            /** @description All flags. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Flags"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    setUseCases: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UseCaseList"];
            };
        };
        responses: {
            /** @description The list. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UseCaseList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    reviseDefaultTerms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DefaultTermsInput"];
            };
        };
        responses: {
            /** @description The terms. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TermsOfService"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listFailedJobs: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of jobs, latest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FailedJobList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    dismissFailedJob: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Dismissed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    retryFailedJob: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is queued, with all its attempts. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listFlaggedUploads: {
        parameters: {
            query?: {
                /** @description `Open` by default. */
                status?: components["schemas"]["FlaggedUploadStatus"];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of flags, the latest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FlaggedUploadList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    dismissFlaggedUpload: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The flag is dismissed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    reopenFlaggedUpload: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The flag is no longer dismissed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getAnalytics: {
        parameters: {
            query?: {
                /** @description How many days, ending today (UTC). 30 by default. */
                days?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The counts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Analytics"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    countVisit: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["VisitInput"];
            };
        };
        responses: {
            /** @description Counted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listAccountEvents: {
        parameters: {
            query?: {
                /** @description The `position` of the last event that you have. Without it, the list starts at the first. */
                after?: number;
                /** @description Any of these types. */
                type?: components["schemas"]["AccountEventType"][];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The events, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AccountEventList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    streamEvents: {
        parameters: {
            query?: never;
            header?: {
                /** @description Resumes after this position. Without it, the stream starts now. */
                "Last-Event-ID"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The stream. The `data` of each message is this, as JSON. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["LiveEvent"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listNotifications: {
        parameters: {
            query?: {
                /** @description True leaves out those that you have read. */
                unread?: boolean;
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of notifications. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NotificationList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    getUnreadCount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The count. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UnreadCount"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    markAllNotificationsRead: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description None is unread. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    markNotificationRead: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The notification. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserNotification"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listNotificationPreferences: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One entry for each kind. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NotificationPreferenceList"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    setNotificationPreference: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                kind: components["schemas"]["NotificationKind"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NotificationPreferenceInput"];
            };
        };
        responses: {
            /** @description The choice. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NotificationPreference"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listFindings: {
        parameters: {
            query?: {
                /** @description Words to look for. Each must be in the title, the address, a platform or an asset's title. */
                search?: components["parameters"]["findingSearch"];
                /** @description Any of these. `Open` by default. */
                status?: components["parameters"]["findingStatus"];
                isAuthorized?: components["parameters"]["findingIsAuthorized"];
                /** @description The latest or largest first. `firstSeenAt` by default. */
                sortField?: "firstSeenAt" | "lastSeenAt" | "impressions";
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of findings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FindingList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    createFinding: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewFinding"];
            };
        };
        responses: {
            /** @description The finding, new or known. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Finding"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            default: components["responses"]["Failure"];
        };
    };
    getFindingSummary: {
        parameters: {
            query?: {
                /** @description Words to look for. Each must be in the title, the address, a platform or an asset's title. */
                search?: components["parameters"]["findingSearch"];
                /** @description Any of these. `Open` by default. */
                status?: components["parameters"]["findingStatus"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The totals. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FindingSummary"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    getFindingsCsvLink: {
        parameters: {
            query?: {
                /** @description Words to look for. Each must be in the title, the address, a platform or an asset's title. */
                search?: components["parameters"]["findingSearch"];
                /** @description Any of these. `Open` by default. */
                status?: components["parameters"]["findingStatus"];
                isAuthorized?: components["parameters"]["findingIsAuthorized"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    scanForFindings: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewFindingScan"];
            };
        };
        responses: {
            /** @description What was found. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FindingScan"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            /** @description The address gave nothing to compare, or not all of it. `code` says why. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    importFindings: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewFindingImport"];
            };
        };
        responses: {
            /** @description What was read, and what it changes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FindingImport"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    previewFindingImport: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewFindingImport"];
            };
        };
        responses: {
            /** @description What was read, and what it changes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FindingImport"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getFinding: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The finding. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Finding"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    deleteFinding: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The finding is deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    updateFinding: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FindingChanges"];
            };
        };
        responses: {
            /** @description The finding. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Finding"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            default: components["responses"]["Failure"];
        };
    };
    dismissFinding: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The finding. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Finding"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    reopenFinding: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The finding. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Finding"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    overrideFinding: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FindingOverrideInput"];
            };
        };
        responses: {
            /** @description The finding. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Finding"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    clearFindingOverride: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The finding. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Finding"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getFindingEvidenceLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getFindingPreview: {
        parameters: {
            query: {
                signature: components["schemas"]["LinkSignature"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The preview. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/webp": string;
                };
            };
            400: components["responses"]["BadRequest"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listWatches: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The watches, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WatchList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    createWatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewWatch"];
            };
        };
        responses: {
            /** @description The watch. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Watch"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getWatch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The watch. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Watch"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    deleteWatch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The watch is deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    updateWatch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WatchChanges"];
            };
        };
        responses: {
            /** @description The watch. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Watch"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    checkWatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The watch, which is now `Checking`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Watch"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    revokeFinding: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewFindingRevocation"];
            };
        };
        responses: {
            /** @description What it ended. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FindingRevocation"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    previewFindingRevocation: {
        parameters: {
            query?: {
                /** @description Only this one of the finding's assets. */
                assetId?: components["schemas"]["Id"];
                scope?: components["schemas"]["RevocationScope"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What it would end. Nothing has changed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FindingRevocation"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    offerFindingLicense: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewFindingOffer"];
            };
        };
        responses: {
            /** @description The offer. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Offer"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getTakedownDraft: {
        parameters: {
            query?: {
                /** @description Only this one of the finding's assets. */
                assetId?: components["schemas"]["Id"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The draft. Nothing is stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TakedownDraft"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    prepareTakedown: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTakedown"];
            };
        };
        responses: {
            /** @description The notice. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Takedown"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listTakedowns: {
        parameters: {
            query?: {
                findingId?: components["schemas"]["Id"];
                /** @description Any of these. */
                status?: components["schemas"]["TakedownStatus"][];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of notices, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TakedownList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    getTakedown: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The notice. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Takedown"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    deleteTakedown: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The notice is deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    addTakedownStep: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTakedownStep"];
            };
        };
        responses: {
            /** @description The notice. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Takedown"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getTakedownNoticeLink: {
        parameters: {
            query?: {
                /** @description `pdf` by default. */
                format?: "pdf" | "txt";
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getLedger: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Where records are anchored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ledger"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getLedgerRecord: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                hash: components["schemas"]["ChainHash"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The public view of the record. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LedgerRecord"];
                };
            };
            400: components["responses"]["BadRequest"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getLicenseCertificate: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The certificate. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Certificate"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listLicenseRecords: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of records, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnRecordList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listAssetRecords: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of records, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnRecordList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getRecordCertificate: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                hash: components["schemas"]["ChainHash"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The certificate. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Certificate"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getCertificateLink: {
        parameters: {
            query?: {
                /** @description `pdf` by default. */
                format?: "pdf" | "json";
            };
            header?: never;
            path: {
                hash: components["schemas"]["ChainHash"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    verifyCertificate: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CertificateFile"];
            };
        };
        responses: {
            /** @description The verdict. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CertificateCheck"];
                };
            };
            400: components["responses"]["BadRequest"];
            default: components["responses"]["Failure"];
        };
    };
    getChainStatus: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChainStatus"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    getLicenseRoyalties: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How the license stands. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LicenseRoyalties"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listStatements: {
        parameters: {
            query?: {
                month?: components["schemas"]["CalendarMonth"];
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of statements. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatementList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    confirmMonth: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MonthConfirmation"];
            };
        };
        responses: {
            /** @description The month's statements, one for each currency. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatementList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listPayments: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of payments. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PaymentList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    recordPayment: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPayment"];
            };
        };
        responses: {
            /** @description The payment. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Payment"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    reversePayment: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
                paymentId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PaymentReversal"];
            };
        };
        responses: {
            /** @description The payment. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Payment"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getStatement: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The statement. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Statement"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getStatementPdfLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getStatementCsvLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getMonthClose: {
        parameters: {
            query?: {
                /** @description Last month by default. */
                month?: components["parameters"]["closingMonth"];
                /** @description Only the licenses on which you are this party. */
                role?: components["parameters"]["closingRole"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What is not reported, owed and paid. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MonthClose"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            default: components["responses"]["Failure"];
        };
    };
    getMonthCloseCsvLink: {
        parameters: {
            query?: {
                /** @description Last month by default. */
                month?: components["parameters"]["closingMonth"];
                /** @description Only the licenses on which you are this party. */
                role?: components["parameters"]["closingRole"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            default: components["responses"]["Failure"];
        };
    };
    getScheduleALink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    fileScheduleA: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ScheduleAFiling"];
            };
        };
        responses: {
            /** @description The contract. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Contract"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getLicenseOdrl: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The agreement, in JSON-LD. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OdrlAgreement"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getLicenseOdrlLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listLicenseAudit: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of entries. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditEntryList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getLicenseAuditCsvLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    verifyLicenseAudit: {
        parameters: {
            query?: {
                /** @description The hash of an entry that you noted earlier. The trail must still hold it. */
                knownHash?: components["schemas"]["Sha256"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The verdict. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditVerification"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listAccountAudit: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of entries. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditEntryList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    getAccountAuditCsvLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedLink"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    verifyAccountAudit: {
        parameters: {
            query?: {
                /** @description The hash of an entry that you noted earlier. The trail must still hold it. */
                knownHash?: components["schemas"]["Sha256"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The verdict. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditVerification"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    joinWaitlist: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EmailAddressInput"];
            };
        };
        responses: {
            /** @description The request was taken. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            400: components["responses"]["BadRequest"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    lookupInvite: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MailedTokenInput"];
            };
        };
        responses: {
            /** @description The invite. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invite"];
                };
            };
            400: components["responses"]["BadRequest"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    acceptInvite: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MailedTokenInput"];
            };
        };
        responses: {
            /** @description The user. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CurrentUser"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    editAssets: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BulkEdit"];
            };
        };
        responses: {
            /** @description The assets. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AssetList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listAssetVersions: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of versions, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AssetVersionList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getAssetLineage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its ancestors and children. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lineage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    archiveAsset: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The asset. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Asset"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    restoreAsset: {
        parameters: {
            query?: never;
            header?: {
                /** @description A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The asset. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Asset"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listSuspendedAssets: {
        parameters: {
            query?: {
                /** @description The page size. */
                count?: components["parameters"]["count"];
                /** @description The `next` cursor of the page before. */
                lastId?: components["parameters"]["lastId"];
                /** @description An offset, for jumping to a page. Ignored when `lastId` is given. */
                from?: components["parameters"]["from"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of assets, the latest suspension first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SuspendedAssetList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    suspendAsset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                assetId: components["parameters"]["assetId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SuspensionInput"];
            };
        };
        responses: {
            /** @description The suspension. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SuspendedAsset"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    reinstateAsset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                assetId: components["parameters"]["assetId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The asset is back as it was. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
}
