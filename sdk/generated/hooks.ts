// Generated from openapi/ by `npm run generate`. Do not edit.

import { useInfiniteQuery, useMutation, useQuery } from '@tanstack/react-query';
import type {
  DataTag,
  DefinedInitialDataOptions,
  DefinedUseInfiniteQueryResult,
  DefinedUseQueryResult,
  InfiniteData,
  MutationFunction,
  QueryClient,
  QueryFunction,
  QueryKey,
  UndefinedInitialDataOptions,
  UseInfiniteQueryOptions,
  UseInfiniteQueryResult,
  UseMutationOptions,
  UseMutationResult,
  UseQueryOptions,
  UseQueryResult,
} from '@tanstack/react-query';

import type {
  AcceptLicenseTermsParams,
  AccountChoice,
  AccountClosing,
  Acknowledgement,
  AddressInput,
  Admission,
  Amendment,
  AmendmentAnswer,
  AmendmentList,
  Analytics,
  ApiKey,
  ApiKeyList,
  ArchiveEntryList,
  Asset,
  AssetIdList,
  AssetInput,
  AssetList,
  AssetLookup,
  AssetLookupResult,
  AssetMove,
  AssetReviewInput,
  AssetVersionList,
  BadRequestResponse,
  BulkEdit,
  Certificate,
  CodeInput,
  Community,
  CommunityKind,
  CommunityList,
  Configuration,
  ConflictResponse,
  Contract,
  CreateLicenseParams,
  CreatedApiKey,
  Credentials,
  CurrentUser,
  DescriptionChange,
  DeviceList,
  Disabling,
  DocumentRegistration,
  DocumentUpload,
  DownloadRequest,
  EmailChange,
  EmbeddedMetadata,
  EntitlementList,
  Extension,
  FailedJobList,
  FailureResponse,
  FileUpload,
  FlagChanges,
  Flags,
  ForbiddenResponse,
  GetAnalyticsParams,
  GetContract200,
  GetEmbeddedMetadataParams,
  GetNewRequestPageParams,
  GetRequestPageParams,
  Hash,
  Health,
  Id,
  IdentityList,
  InboxList,
  Invite,
  Ledger,
  LedgerRecord,
  License,
  LicenseEvent,
  LicenseEventList,
  LicenseList,
  LicenseRequest,
  LicenseRequestChange,
  LicenseSearch,
  LicenseTotals,
  Lineage,
  ListAmendmentsParams,
  ListApiKeysParams,
  ListAssetOwnersParams,
  ListAssetProjectsParams,
  ListAssetPropertiesParams,
  ListAssetVersionsParams,
  ListAssetsByIdsParams,
  ListAssetsParams,
  ListCommunitiesParams,
  ListDevicesParams,
  ListEntitlementsParams,
  ListFailedJobsParams,
  ListFollowedAssetsParams,
  ListLicenseEventsParams,
  ListLicenseInboxParams,
  ListLicensedAssetIdsParams,
  ListLicenseeProjectsParams,
  ListLicensesParams,
  ListLicensorProjectsParams,
  ListLikedAssetsParams,
  ListMemberInvitesParams,
  ListMembersParams,
  ListNotificationsParams,
  ListPlatformInvitesParams,
  ListPopularAssetsParams,
  ListSuspendedAssetsParams,
  ListTraceKeysParams,
  ListTrendingAssetsParams,
  ListWaitlistParams,
  LogoInput,
  MailTest,
  ManagedAccount,
  ManagedAccountList,
  Member,
  MemberChanges,
  MemberInviteList,
  MemberList,
  MemberRemoval,
  MilestoneChange,
  MilestoneId,
  NewAmendment,
  NewApiKey,
  NewComment,
  NewContract,
  NewLicenseRequest,
  NewMemberInvite,
  NewOrganization,
  NewProject,
  NewProjectLink,
  NewRequestPage,
  NewTraceKey,
  NotFoundResponse,
  Notification,
  NotificationKind,
  NotificationList,
  NotificationPreference,
  NotificationPreferenceInput,
  NotificationPreferenceList,
  Organization,
  OrganizationChanges,
  OwnerOptionList,
  Party,
  PasswordAndCode,
  PasswordChange,
  PasswordInput,
  PasswordReset,
  PlatformInviteList,
  PlatformRoleInput,
  PreparedDownload,
  ProfileChanges,
  Project,
  ProjectChanges,
  ProjectLink,
  ProjectList,
  ProjectStatusInput,
  Property,
  PropertyInput,
  PropertyList,
  PropertyOptionList,
  RecoveryCodes,
  Registration,
  RequestPage,
  ResumableUpload,
  ReviewInput,
  Revocation,
  ScheduleAcceptance,
  ScheduleChange,
  SearchAccountsParams,
  SearchAssetsParams,
  SearchOwnedAssetsParams,
  SearchProjectAssetsParams,
  SeatLimit,
  Seats,
  Session,
  Setup,
  SignedLink,
  StatusInput,
  StorageUsage,
  SuspendedAsset,
  SuspendedAssetList,
  SuspensionInput,
  TermsDefaults,
  TermsInput,
  TermsOfService,
  TermsOfServiceInput,
  TermsOfServiceList,
  TermsPreset,
  TermsPresetInput,
  TermsPresetList,
  TermsRevision,
  TokenInput,
  TokenRequest,
  TooLargeResponse,
  TooManyRequestsResponse,
  TraceEventBatch,
  TraceKey,
  TraceKeyChanges,
  TraceKeyList,
  TraceReceipt,
  TraceToken,
  TwoStepSecret,
  TwoStepStatus,
  UnauthorizedResponse,
  UnreadCount,
  UploadedDocumentList,
  UploadedFile,
  UseCaseList,
  UsernameAvailability,
  UsernameInput,
  VisibilityInput,
  Visit,
  Waitlist,
} from './models';

import { useTransport } from '../src/provider';
import type { ErrorType } from '../src/provider';
import { toUploadForm } from '../src/multipart';

const getHeaders = (...sources: (RequestInit['headers'] | Record<string, string | undefined>)[]) => {
  const seen = new Set<string>();
  const layers: [string, string | readonly string[]][][] = [];
  for (const source of sources.reverse()) {
    if (!source) continue;
    const entries =
      source instanceof Headers
        ? source.entries()
        : Symbol.iterator in source
          ? Array.from(source as Iterable<Iterable<string>>, (entry) => Array.from(entry) as [string, string])
          : Object.entries<string | readonly string[] | undefined>(source);
    const layer: [string, string | readonly string[]][] = [];
    for (const [name, value] of entries) {
      if (value !== undefined && !seen.has(name.toLowerCase())) layer.push([name, value]);
    }
    for (const [name] of layer) seen.add(name.toLowerCase());
    layers.push(layer);
  }
  return Object.fromEntries(layers.reverse().flat()) as Extract<RequestInit['headers'], Record<string, unknown>>;
};

const withQueryKey = <T extends object, K>(query: T, queryKey: K): T & { queryKey: K } => {
  const result = { queryKey } as T & { queryKey: K };
  for (const key of Object.keys(query)) {
    // The explicit queryKey always wins, matching the previous
    // `{ ...query, queryKey }` spread where it was set last.
    if (key === 'queryKey') continue;
    Object.defineProperty(result, key, {
      enumerable: true,
      configurable: true,
      get: () => (query as Record<string, unknown>)[key],
    });
  }
  return result;
};

export const getGetHealthUrl = () => {
  return `/health`;
};

/**
 * @summary Check that the server is ready
 */
export const useGetHealthHook = (): ((options?: RequestInit) => Promise<Health>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getGetHealthUrl(), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetHealthQueryKey = () => {
  return [`/health`] as const;
};

export const useGetHealthQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetHealthHook>>>,
  TError = ErrorType<FailureResponse>,
>(options?: {
  query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetHealthHook>>>, TError, TData>>;
}) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetHealthQueryKey();

  const getHealth = useGetHealthHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetHealthHook>>>> = ({ signal }) =>
    getHealth({ signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetHealthHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetHealthQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetHealthHook>>>>;
export type GetHealthQueryError = ErrorType<FailureResponse>;

/** @summary Check that the server is ready */
export function useGetHealth<
  TData = Awaited<ReturnType<ReturnType<typeof useGetHealthHook>>>,
  TError = ErrorType<FailureResponse>,
>(
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetHealthHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetHealthHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetHealthHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Check that the server is ready */
export function useGetHealth<
  TData = Awaited<ReturnType<ReturnType<typeof useGetHealthHook>>>,
  TError = ErrorType<FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetHealthHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetHealthHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetHealthHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Check that the server is ready */
export function useGetHealth<
  TData = Awaited<ReturnType<ReturnType<typeof useGetHealthHook>>>,
  TError = ErrorType<FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetHealthHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Check that the server is ready */
export function useGetHealth<
  TData = Awaited<ReturnType<ReturnType<typeof useGetHealthHook>>>,
  TError = ErrorType<FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetHealthHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetHealthQueryOptions(options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getGetContractUrl = () => {
  return `/openapi.json`;
};

/**
 * @summary Get this contract
 */
export const useGetContractHook = (): ((options?: RequestInit) => Promise<GetContract200>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getGetContractUrl(), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetContractQueryKey = () => {
  return [`/openapi.json`] as const;
};

export const useGetContractQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetContractHook>>>,
  TError = ErrorType<FailureResponse>,
>(options?: {
  query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetContractHook>>>, TError, TData>>;
}) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetContractQueryKey();

  const getContract = useGetContractHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetContractHook>>>> = ({ signal }) =>
    getContract({ signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetContractHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetContractQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetContractHook>>>>;
export type GetContractQueryError = ErrorType<FailureResponse>;

/** @summary Get this contract */
export function useGetContract<
  TData = Awaited<ReturnType<ReturnType<typeof useGetContractHook>>>,
  TError = ErrorType<FailureResponse>,
>(
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetContractHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetContractHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetContractHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get this contract */
export function useGetContract<
  TData = Awaited<ReturnType<ReturnType<typeof useGetContractHook>>>,
  TError = ErrorType<FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetContractHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetContractHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetContractHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get this contract */
export function useGetContract<
  TData = Awaited<ReturnType<ReturnType<typeof useGetContractHook>>>,
  TError = ErrorType<FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetContractHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get this contract */
export function useGetContract<
  TData = Awaited<ReturnType<ReturnType<typeof useGetContractHook>>>,
  TError = ErrorType<FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetContractHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetContractQueryOptions(options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getGetConfigurationUrl = () => {
  return `/configuration`;
};

/**
 * @summary Get the use cases, flags, formats and limits
 */
export const useGetConfigurationHook = (): ((options?: RequestInit) => Promise<Configuration>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getGetConfigurationUrl(), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetConfigurationQueryKey = () => {
  return [`/configuration`] as const;
};

export const useGetConfigurationQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetConfigurationHook>>>,
  TError = ErrorType<FailureResponse>,
>(options?: {
  query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetConfigurationHook>>>, TError, TData>>;
}) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetConfigurationQueryKey();

  const getConfiguration = useGetConfigurationHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetConfigurationHook>>>> = ({ signal }) =>
    getConfiguration({ signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetConfigurationHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetConfigurationQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetConfigurationHook>>>>;
export type GetConfigurationQueryError = ErrorType<FailureResponse>;

/** @summary Get the use cases, flags, formats and limits */
export function useGetConfiguration<
  TData = Awaited<ReturnType<ReturnType<typeof useGetConfigurationHook>>>,
  TError = ErrorType<FailureResponse>,
>(
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetConfigurationHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetConfigurationHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetConfigurationHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the use cases, flags, formats and limits */
export function useGetConfiguration<
  TData = Awaited<ReturnType<ReturnType<typeof useGetConfigurationHook>>>,
  TError = ErrorType<FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetConfigurationHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetConfigurationHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetConfigurationHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the use cases, flags, formats and limits */
export function useGetConfiguration<
  TData = Awaited<ReturnType<ReturnType<typeof useGetConfigurationHook>>>,
  TError = ErrorType<FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetConfigurationHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the use cases, flags, formats and limits */
export function useGetConfiguration<
  TData = Awaited<ReturnType<ReturnType<typeof useGetConfigurationHook>>>,
  TError = ErrorType<FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetConfigurationHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetConfigurationQueryOptions(options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getRegisterUrl = () => {
  return `/auth/register`;
};

/**
 * Mails a link that verifies the address, unless an `invite` for it is given. Answers alike whether or not the address already has an account.
 * @summary Create a user account
 */
export const useRegisterHook = (): ((
  registration: Registration,
  options?: RequestInit,
) => Promise<Acknowledgement>) => {
  const customFetcher = useTransport();
  return (registration: Registration, options?: RequestInit) => {
    return customFetcher(getRegisterUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(registration),
    });
  };
};

export const getRegisterMutationKey = () => ['register'] as const;

export const useRegisterMutationOptions = <
  TError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useRegisterHook>>>,
    TError,
    RegisterMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useRegisterHook>>>,
  TError,
  RegisterMutationVariables,
  TContext
> => {
  const mutationKey = getRegisterMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const register = useRegisterHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useRegisterHook>>>,
    RegisterMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return register(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type RegisterMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useRegisterHook>>>>;
export type RegisterMutationBody = Registration;
export type RegisterMutationError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>;
export type RegisterMutationVariables = { data: Registration };

/**
 * Mails a link that verifies the address, unless an `invite` for it is given. Answers alike whether or not the address already has an account.
 * @summary Create a user account
 */
export const useRegister = <
  TError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useRegisterHook>>>,
      TError,
      RegisterMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useRegisterHook>>>,
  TError,
  RegisterMutationVariables,
  TContext
> => {
  return useMutation(useRegisterMutationOptions(options), queryClient);
};

export const getLoginUrl = () => {
  return `/auth/login`;
};

/**
 * Also sets the httpOnly cookie that `POST /auth/refresh` takes. With two-step sign-in on, the right password without a `code` answers 401 `code-required`.
 * @summary Sign in
 */
export const useLoginHook = (): ((credentials: Credentials, options?: RequestInit) => Promise<Session>) => {
  const customFetcher = useTransport();
  return (credentials: Credentials, options?: RequestInit) => {
    return customFetcher(getLoginUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(credentials),
    });
  };
};

export const getLoginMutationKey = () => ['login'] as const;

export const useLoginMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooManyRequestsResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useLoginHook>>>,
    TError,
    LoginMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useLoginHook>>>,
  TError,
  LoginMutationVariables,
  TContext
> => {
  const mutationKey = getLoginMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const login = useLoginHook();

  const mutationFn: MutationFunction<Awaited<ReturnType<ReturnType<typeof useLoginHook>>>, LoginMutationVariables> = (
    props,
  ) => {
    const { data } = props ?? {};

    return login(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type LoginMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useLoginHook>>>>;
export type LoginMutationBody = Credentials;
export type LoginMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooManyRequestsResponse | FailureResponse
>;
export type LoginMutationVariables = { data: Credentials };

/**
 * Also sets the httpOnly cookie that `POST /auth/refresh` takes. With two-step sign-in on, the right password without a `code` answers 401 `code-required`.
 * @summary Sign in
 */
export const useLogin = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooManyRequestsResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useLoginHook>>>,
      TError,
      LoginMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useLoginHook>>>,
  TError,
  LoginMutationVariables,
  TContext
> => {
  return useMutation(useLoginMutationOptions(options), queryClient);
};

export const getRefreshSessionUrl = () => {
  return `/auth/refresh`;
};

/**
 * The cookie is replaced each time. Sending one that was already used ends that login.
 * @summary Trade the refresh cookie for a new access token
 */
export const useRefreshSessionHook = (): ((options?: RequestInit) => Promise<Session>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getRefreshSessionUrl(), {
      ...options,
      method: 'POST',
    });
  };
};

export const getRefreshSessionMutationKey = () => ['refreshSession'] as const;

export const useRefreshSessionMutationOptions = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<Awaited<ReturnType<ReturnType<typeof useRefreshSessionHook>>>, TError, void, TContext>;
}): UseMutationOptions<Awaited<ReturnType<ReturnType<typeof useRefreshSessionHook>>>, TError, void, TContext> => {
  const mutationKey = getRefreshSessionMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const refreshSession = useRefreshSessionHook();

  const mutationFn: MutationFunction<Awaited<ReturnType<ReturnType<typeof useRefreshSessionHook>>>, void> = () => {
    return refreshSession();
  };

  return { mutationFn, ...mutationOptions };
};

export type RefreshSessionMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useRefreshSessionHook>>>>;

export type RefreshSessionMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/**
 * The cookie is replaced each time. Sending one that was already used ends that login.
 * @summary Trade the refresh cookie for a new access token
 */
export const useRefreshSession = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useRefreshSessionHook>>>,
      TError,
      void,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<Awaited<ReturnType<ReturnType<typeof useRefreshSessionHook>>>, TError, void, TContext> => {
  return useMutation(useRefreshSessionMutationOptions(options), queryClient);
};

export const getLogoutUrl = () => {
  return `/auth/logout`;
};

/**
 * Ends the login that the token belongs to, with its refresh cookie.
 * @summary Sign out
 */
export const useLogoutHook = (): ((options?: RequestInit) => Promise<void>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getLogoutUrl(), {
      ...options,
      method: 'POST',
    });
  };
};

export const getLogoutMutationKey = () => ['logout'] as const;

export const useLogoutMutationOptions = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<Awaited<ReturnType<ReturnType<typeof useLogoutHook>>>, TError, void, TContext>;
}): UseMutationOptions<Awaited<ReturnType<ReturnType<typeof useLogoutHook>>>, TError, void, TContext> => {
  const mutationKey = getLogoutMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const logout = useLogoutHook();

  const mutationFn: MutationFunction<Awaited<ReturnType<ReturnType<typeof useLogoutHook>>>, void> = () => {
    return logout();
  };

  return { mutationFn, ...mutationOptions };
};

export type LogoutMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useLogoutHook>>>>;

export type LogoutMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/**
 * Ends the login that the token belongs to, with its refresh cookie.
 * @summary Sign out
 */
export const useLogout = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<Awaited<ReturnType<ReturnType<typeof useLogoutHook>>>, TError, void, TContext>;
  },
  queryClient?: QueryClient,
): UseMutationResult<Awaited<ReturnType<ReturnType<typeof useLogoutHook>>>, TError, void, TContext> => {
  return useMutation(useLogoutMutationOptions(options), queryClient);
};

export const getGetCurrentUserUrl = () => {
  return `/me`;
};

/**
 * @summary Get the signed-in user
 */
export const useGetCurrentUserHook = (): ((options?: RequestInit) => Promise<CurrentUser>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getGetCurrentUserUrl(), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetCurrentUserQueryKey = () => {
  return [`/me`] as const;
};

export const useGetCurrentUserQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetCurrentUserHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(options?: {
  query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetCurrentUserHook>>>, TError, TData>>;
}) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetCurrentUserQueryKey();

  const getCurrentUser = useGetCurrentUserHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetCurrentUserHook>>>> = ({ signal }) =>
    getCurrentUser({ signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetCurrentUserHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetCurrentUserQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetCurrentUserHook>>>>;
export type GetCurrentUserQueryError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>;

/** @summary Get the signed-in user */
export function useGetCurrentUser<
  TData = Awaited<ReturnType<ReturnType<typeof useGetCurrentUserHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetCurrentUserHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetCurrentUserHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetCurrentUserHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the signed-in user */
export function useGetCurrentUser<
  TData = Awaited<ReturnType<ReturnType<typeof useGetCurrentUserHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetCurrentUserHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetCurrentUserHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetCurrentUserHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the signed-in user */
export function useGetCurrentUser<
  TData = Awaited<ReturnType<ReturnType<typeof useGetCurrentUserHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetCurrentUserHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the signed-in user */
export function useGetCurrentUser<
  TData = Awaited<ReturnType<ReturnType<typeof useGetCurrentUserHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetCurrentUserHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetCurrentUserQueryOptions(options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getSwitchAccountUrl = () => {
  return `/auth/switch`;
};

/**
 * The login remembers the choice. Tokens that were issued before keep their account.
 * @summary Act as your organization or your personal account
 */
export const useSwitchAccountHook = (): ((accountChoice: AccountChoice, options?: RequestInit) => Promise<Session>) => {
  const customFetcher = useTransport();
  return (accountChoice: AccountChoice, options?: RequestInit) => {
    return customFetcher(getSwitchAccountUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(accountChoice),
    });
  };
};

export const getSwitchAccountMutationKey = () => ['switchAccount'] as const;

export const useSwitchAccountMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useSwitchAccountHook>>>,
    TError,
    SwitchAccountMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useSwitchAccountHook>>>,
  TError,
  SwitchAccountMutationVariables,
  TContext
> => {
  const mutationKey = getSwitchAccountMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const switchAccount = useSwitchAccountHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useSwitchAccountHook>>>,
    SwitchAccountMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return switchAccount(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type SwitchAccountMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useSwitchAccountHook>>>>;
export type SwitchAccountMutationBody = AccountChoice;
export type SwitchAccountMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;
export type SwitchAccountMutationVariables = { data: AccountChoice };

/**
 * The login remembers the choice. Tokens that were issued before keep their account.
 * @summary Act as your organization or your personal account
 */
export const useSwitchAccount = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useSwitchAccountHook>>>,
      TError,
      SwitchAccountMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useSwitchAccountHook>>>,
  TError,
  SwitchAccountMutationVariables,
  TContext
> => {
  return useMutation(useSwitchAccountMutationOptions(options), queryClient);
};

export const getVerifyEmailUrl = () => {
  return `/auth/verify`;
};

/**
 * Also confirms a change of address. A verified user is admitted while seats remain.
 * @summary Verify an address with a mailed token
 */
export const useVerifyEmailHook = (): ((tokenInput: TokenInput, options?: RequestInit) => Promise<Acknowledgement>) => {
  const customFetcher = useTransport();
  return (tokenInput: TokenInput, options?: RequestInit) => {
    return customFetcher(getVerifyEmailUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(tokenInput),
    });
  };
};

export const getVerifyEmailMutationKey = () => ['verifyEmail'] as const;

export const useVerifyEmailMutationOptions = <
  TError = ErrorType<BadRequestResponse | ConflictResponse | TooManyRequestsResponse | FailureResponse>,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useVerifyEmailHook>>>,
    TError,
    VerifyEmailMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useVerifyEmailHook>>>,
  TError,
  VerifyEmailMutationVariables,
  TContext
> => {
  const mutationKey = getVerifyEmailMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const verifyEmail = useVerifyEmailHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useVerifyEmailHook>>>,
    VerifyEmailMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return verifyEmail(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type VerifyEmailMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useVerifyEmailHook>>>>;
export type VerifyEmailMutationBody = TokenInput;
export type VerifyEmailMutationError = ErrorType<
  BadRequestResponse | ConflictResponse | TooManyRequestsResponse | FailureResponse
>;
export type VerifyEmailMutationVariables = { data: TokenInput };

/**
 * Also confirms a change of address. A verified user is admitted while seats remain.
 * @summary Verify an address with a mailed token
 */
export const useVerifyEmail = <
  TError = ErrorType<BadRequestResponse | ConflictResponse | TooManyRequestsResponse | FailureResponse>,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useVerifyEmailHook>>>,
      TError,
      VerifyEmailMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useVerifyEmailHook>>>,
  TError,
  VerifyEmailMutationVariables,
  TContext
> => {
  return useMutation(useVerifyEmailMutationOptions(options), queryClient);
};

export const getResendVerificationUrl = () => {
  return `/auth/verify/resend`;
};

/**
 * Answers alike for any address.
 * @summary Mail the verification link again
 */
export const useResendVerificationHook = (): ((
  addressInput: AddressInput,
  options?: RequestInit,
) => Promise<Acknowledgement>) => {
  const customFetcher = useTransport();
  return (addressInput: AddressInput, options?: RequestInit) => {
    return customFetcher(getResendVerificationUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(addressInput),
    });
  };
};

export const getResendVerificationMutationKey = () => ['resendVerification'] as const;

export const useResendVerificationMutationOptions = <
  TError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useResendVerificationHook>>>,
    TError,
    ResendVerificationMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useResendVerificationHook>>>,
  TError,
  ResendVerificationMutationVariables,
  TContext
> => {
  const mutationKey = getResendVerificationMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const resendVerification = useResendVerificationHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useResendVerificationHook>>>,
    ResendVerificationMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return resendVerification(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type ResendVerificationMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useResendVerificationHook>>>
>;
export type ResendVerificationMutationBody = AddressInput;
export type ResendVerificationMutationError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>;
export type ResendVerificationMutationVariables = { data: AddressInput };

/**
 * Answers alike for any address.
 * @summary Mail the verification link again
 */
export const useResendVerification = <
  TError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useResendVerificationHook>>>,
      TError,
      ResendVerificationMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useResendVerificationHook>>>,
  TError,
  ResendVerificationMutationVariables,
  TContext
> => {
  return useMutation(useResendVerificationMutationOptions(options), queryClient);
};

export const getRequestPasswordResetUrl = () => {
  return `/auth/reset`;
};

/**
 * Answers alike for any address.
 * @summary Mail a link to reset a password
 */
export const useRequestPasswordResetHook = (): ((
  addressInput: AddressInput,
  options?: RequestInit,
) => Promise<Acknowledgement>) => {
  const customFetcher = useTransport();
  return (addressInput: AddressInput, options?: RequestInit) => {
    return customFetcher(getRequestPasswordResetUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(addressInput),
    });
  };
};

export const getRequestPasswordResetMutationKey = () => ['requestPasswordReset'] as const;

export const useRequestPasswordResetMutationOptions = <
  TError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useRequestPasswordResetHook>>>,
    TError,
    RequestPasswordResetMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useRequestPasswordResetHook>>>,
  TError,
  RequestPasswordResetMutationVariables,
  TContext
> => {
  const mutationKey = getRequestPasswordResetMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const requestPasswordReset = useRequestPasswordResetHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useRequestPasswordResetHook>>>,
    RequestPasswordResetMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return requestPasswordReset(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type RequestPasswordResetMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useRequestPasswordResetHook>>>
>;
export type RequestPasswordResetMutationBody = AddressInput;
export type RequestPasswordResetMutationError = ErrorType<
  BadRequestResponse | TooManyRequestsResponse | FailureResponse
>;
export type RequestPasswordResetMutationVariables = { data: AddressInput };

/**
 * Answers alike for any address.
 * @summary Mail a link to reset a password
 */
export const useRequestPasswordReset = <
  TError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useRequestPasswordResetHook>>>,
      TError,
      RequestPasswordResetMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useRequestPasswordResetHook>>>,
  TError,
  RequestPasswordResetMutationVariables,
  TContext
> => {
  return useMutation(useRequestPasswordResetMutationOptions(options), queryClient);
};

export const getResetPasswordUrl = () => {
  return `/auth/reset/confirm`;
};

/**
 * Ends every login of that user.
 * @summary Set a new password with a mailed token
 */
export const useResetPasswordHook = (): ((
  passwordReset: PasswordReset,
  options?: RequestInit,
) => Promise<Acknowledgement>) => {
  const customFetcher = useTransport();
  return (passwordReset: PasswordReset, options?: RequestInit) => {
    return customFetcher(getResetPasswordUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(passwordReset),
    });
  };
};

export const getResetPasswordMutationKey = () => ['resetPassword'] as const;

export const useResetPasswordMutationOptions = <
  TError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useResetPasswordHook>>>,
    TError,
    ResetPasswordMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useResetPasswordHook>>>,
  TError,
  ResetPasswordMutationVariables,
  TContext
> => {
  const mutationKey = getResetPasswordMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const resetPassword = useResetPasswordHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useResetPasswordHook>>>,
    ResetPasswordMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return resetPassword(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type ResetPasswordMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useResetPasswordHook>>>>;
export type ResetPasswordMutationBody = PasswordReset;
export type ResetPasswordMutationError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>;
export type ResetPasswordMutationVariables = { data: PasswordReset };

/**
 * Ends every login of that user.
 * @summary Set a new password with a mailed token
 */
export const useResetPassword = <
  TError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useResetPasswordHook>>>,
      TError,
      ResetPasswordMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useResetPasswordHook>>>,
  TError,
  ResetPasswordMutationVariables,
  TContext
> => {
  return useMutation(useResetPasswordMutationOptions(options), queryClient);
};

export const getUpdateProfileUrl = () => {
  return `/me/profile`;
};

/**
 * @summary Change your display name
 */
export const useUpdateProfileHook = (): ((
  profileChanges: ProfileChanges,
  options?: RequestInit,
) => Promise<CurrentUser>) => {
  const customFetcher = useTransport();
  return (profileChanges: ProfileChanges, options?: RequestInit) => {
    return customFetcher(getUpdateProfileUrl(), {
      ...options,
      method: 'PUT',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(profileChanges),
    });
  };
};

export const getUpdateProfileMutationKey = () => ['updateProfile'] as const;

export const useUpdateProfileMutationOptions = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useUpdateProfileHook>>>,
    TError,
    UpdateProfileMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useUpdateProfileHook>>>,
  TError,
  UpdateProfileMutationVariables,
  TContext
> => {
  const mutationKey = getUpdateProfileMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const updateProfile = useUpdateProfileHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useUpdateProfileHook>>>,
    UpdateProfileMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return updateProfile(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type UpdateProfileMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useUpdateProfileHook>>>>;
export type UpdateProfileMutationBody = ProfileChanges;
export type UpdateProfileMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;
export type UpdateProfileMutationVariables = { data: ProfileChanges };

/** @summary Change your display name */
export const useUpdateProfile = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useUpdateProfileHook>>>,
      TError,
      UpdateProfileMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useUpdateProfileHook>>>,
  TError,
  UpdateProfileMutationVariables,
  TContext
> => {
  return useMutation(useUpdateProfileMutationOptions(options), queryClient);
};

export const getChangePasswordUrl = () => {
  return `/me/password`;
};

/**
 * Ends your other logins.
 * @summary Change your password
 */
export const useChangePasswordHook = (): ((
  passwordChange: PasswordChange,
  options?: RequestInit,
) => Promise<CurrentUser>) => {
  const customFetcher = useTransport();
  return (passwordChange: PasswordChange, options?: RequestInit) => {
    return customFetcher(getChangePasswordUrl(), {
      ...options,
      method: 'PUT',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(passwordChange),
    });
  };
};

export const getChangePasswordMutationKey = () => ['changePassword'] as const;

export const useChangePasswordMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooManyRequestsResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useChangePasswordHook>>>,
    TError,
    ChangePasswordMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useChangePasswordHook>>>,
  TError,
  ChangePasswordMutationVariables,
  TContext
> => {
  const mutationKey = getChangePasswordMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const changePassword = useChangePasswordHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useChangePasswordHook>>>,
    ChangePasswordMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return changePassword(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type ChangePasswordMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useChangePasswordHook>>>>;
export type ChangePasswordMutationBody = PasswordChange;
export type ChangePasswordMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooManyRequestsResponse | FailureResponse
>;
export type ChangePasswordMutationVariables = { data: PasswordChange };

/**
 * Ends your other logins.
 * @summary Change your password
 */
export const useChangePassword = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooManyRequestsResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useChangePasswordHook>>>,
      TError,
      ChangePasswordMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useChangePasswordHook>>>,
  TError,
  ChangePasswordMutationVariables,
  TContext
> => {
  return useMutation(useChangePasswordMutationOptions(options), queryClient);
};

export const getChangeEmailUrl = () => {
  return `/me/email`;
};

/**
 * Mails a link to the new address. The old one holds until that is followed.
 * @summary Change your address
 */
export const useChangeEmailHook = (): ((
  emailChange: EmailChange,
  options?: RequestInit,
) => Promise<Acknowledgement>) => {
  const customFetcher = useTransport();
  return (emailChange: EmailChange, options?: RequestInit) => {
    return customFetcher(getChangeEmailUrl(), {
      ...options,
      method: 'PUT',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(emailChange),
    });
  };
};

export const getChangeEmailMutationKey = () => ['changeEmail'] as const;

export const useChangeEmailMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooManyRequestsResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useChangeEmailHook>>>,
    TError,
    ChangeEmailMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useChangeEmailHook>>>,
  TError,
  ChangeEmailMutationVariables,
  TContext
> => {
  const mutationKey = getChangeEmailMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const changeEmail = useChangeEmailHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useChangeEmailHook>>>,
    ChangeEmailMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return changeEmail(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type ChangeEmailMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useChangeEmailHook>>>>;
export type ChangeEmailMutationBody = EmailChange;
export type ChangeEmailMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooManyRequestsResponse | FailureResponse
>;
export type ChangeEmailMutationVariables = { data: EmailChange };

/**
 * Mails a link to the new address. The old one holds until that is followed.
 * @summary Change your address
 */
export const useChangeEmail = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooManyRequestsResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useChangeEmailHook>>>,
      TError,
      ChangeEmailMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useChangeEmailHook>>>,
  TError,
  ChangeEmailMutationVariables,
  TContext
> => {
  return useMutation(useChangeEmailMutationOptions(options), queryClient);
};

export const getExportOwnDataUrl = () => {
  return `/me/export`;
};

/**
 * Makes a JSON file of what we hold on you and your personal account, whichever account you act as. It holds no password, key or token.
 * @summary Export your data
 */
export const useExportOwnDataHook = (): ((options?: RequestInit) => Promise<SignedLink>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getExportOwnDataUrl(), {
      ...options,
      method: 'POST',
    });
  };
};

export const getExportOwnDataMutationKey = () => ['exportOwnData'] as const;

export const useExportOwnDataMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooManyRequestsResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<Awaited<ReturnType<ReturnType<typeof useExportOwnDataHook>>>, TError, void, TContext>;
}): UseMutationOptions<Awaited<ReturnType<ReturnType<typeof useExportOwnDataHook>>>, TError, void, TContext> => {
  const mutationKey = getExportOwnDataMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const exportOwnData = useExportOwnDataHook();

  const mutationFn: MutationFunction<Awaited<ReturnType<ReturnType<typeof useExportOwnDataHook>>>, void> = () => {
    return exportOwnData();
  };

  return { mutationFn, ...mutationOptions };
};

export type ExportOwnDataMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useExportOwnDataHook>>>>;

export type ExportOwnDataMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooManyRequestsResponse | FailureResponse
>;

/**
 * Makes a JSON file of what we hold on you and your personal account, whichever account you act as. It holds no password, key or token.
 * @summary Export your data
 */
export const useExportOwnData = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooManyRequestsResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<Awaited<ReturnType<ReturnType<typeof useExportOwnDataHook>>>, TError, void, TContext>;
  },
  queryClient?: QueryClient,
): UseMutationResult<Awaited<ReturnType<ReturnType<typeof useExportOwnDataHook>>>, TError, void, TContext> => {
  return useMutation(useExportOwnDataMutationOptions(options), queryClient);
};

export const getCloseAccountUrl = () => {
  return `/me/close`;
};

/**
 * Erases you and your personal account, but for the records of its licenses. Gets 409 while that account has a live license, while an organization still needs you as its admin, and for the last operator.
 * @summary Close your account for good
 */
export const useCloseAccountHook = (): ((accountClosing: AccountClosing, options?: RequestInit) => Promise<void>) => {
  const customFetcher = useTransport();
  return (accountClosing: AccountClosing, options?: RequestInit) => {
    return customFetcher(getCloseAccountUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(accountClosing),
    });
  };
};

export const getCloseAccountMutationKey = () => ['closeAccount'] as const;

export const useCloseAccountMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | ConflictResponse
    | TooManyRequestsResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useCloseAccountHook>>>,
    TError,
    CloseAccountMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useCloseAccountHook>>>,
  TError,
  CloseAccountMutationVariables,
  TContext
> => {
  const mutationKey = getCloseAccountMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const closeAccount = useCloseAccountHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useCloseAccountHook>>>,
    CloseAccountMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return closeAccount(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type CloseAccountMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useCloseAccountHook>>>>;
export type CloseAccountMutationBody = AccountClosing;
export type CloseAccountMutationError = ErrorType<
  | BadRequestResponse
  | UnauthorizedResponse
  | ForbiddenResponse
  | ConflictResponse
  | TooManyRequestsResponse
  | FailureResponse
>;
export type CloseAccountMutationVariables = { data: AccountClosing };

/**
 * Erases you and your personal account, but for the records of its licenses. Gets 409 while that account has a live license, while an organization still needs you as its admin, and for the last operator.
 * @summary Close your account for good
 */
export const useCloseAccount = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | ConflictResponse
    | TooManyRequestsResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useCloseAccountHook>>>,
      TError,
      CloseAccountMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useCloseAccountHook>>>,
  TError,
  CloseAccountMutationVariables,
  TContext
> => {
  return useMutation(useCloseAccountMutationOptions(options), queryClient);
};

export const getListDevicesUrl = (params?: ListDevicesParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/me/devices?${stringifiedParams}` : `/me/devices`;
};

/**
 * @summary List where you are signed in
 */
export const useListDevicesHook = (): ((params?: ListDevicesParams, options?: RequestInit) => Promise<DeviceList>) => {
  const customFetcher = useTransport();
  return (params?: ListDevicesParams, options?: RequestInit) => {
    return customFetcher(getListDevicesUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListDevicesInfiniteQueryKey = (params?: ListDevicesParams) => {
  return ['infinite', `/me/devices`, ...(params ? [params] : [])] as const;
};

export const getListDevicesQueryKey = (params?: ListDevicesParams) => {
  return [`/me/devices`, ...(params ? [params] : [])] as const;
};

export const useListDevicesInfiniteQueryOptions = <
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>, ListDevicesParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListDevicesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>,
        TError,
        TData,
        QueryKey,
        ListDevicesParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListDevicesInfiniteQueryKey(params);

  const listDevices = useListDevicesHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>,
    QueryKey,
    ListDevicesParams['lastId']
  > = ({ signal, pageParam }) => listDevices({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>,
    TError,
    TData,
    QueryKey,
    ListDevicesParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListDevicesInfiniteQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>>;
export type ListDevicesInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List where you are signed in */
export function useListDevicesInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>, ListDevicesParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListDevicesParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>,
        TError,
        TData,
        QueryKey,
        ListDevicesParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List where you are signed in */
export function useListDevicesInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>, ListDevicesParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListDevicesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>,
        TError,
        TData,
        QueryKey,
        ListDevicesParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List where you are signed in */
export function useListDevicesInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>, ListDevicesParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListDevicesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>,
        TError,
        TData,
        QueryKey,
        ListDevicesParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List where you are signed in */
export function useListDevicesInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>, ListDevicesParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListDevicesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>,
        TError,
        TData,
        QueryKey,
        ListDevicesParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListDevicesInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListDevicesQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListDevicesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListDevicesQueryKey(params);

  const listDevices = useListDevicesHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>> = ({ signal }) =>
    listDevices(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListDevicesQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>>;
export type ListDevicesQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List where you are signed in */
export function useListDevices<
  TData = Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListDevicesParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List where you are signed in */
export function useListDevices<
  TData = Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListDevicesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List where you are signed in */
export function useListDevices<
  TData = Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListDevicesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List where you are signed in */
export function useListDevices<
  TData = Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListDevicesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListDevicesHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListDevicesQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getSignOutDeviceUrl = (id: string) => {
  return `/me/devices/${encodeURIComponent(String(id))}`;
};

/**
 * @summary End one of your logins
 */
export const useSignOutDeviceHook = (): ((id: string, options?: RequestInit) => Promise<void>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getSignOutDeviceUrl(id), {
      ...options,
      method: 'DELETE',
    });
  };
};

export const getSignOutDeviceMutationKey = () => ['signOutDevice'] as const;

export const useSignOutDeviceMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useSignOutDeviceHook>>>,
    TError,
    SignOutDeviceMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useSignOutDeviceHook>>>,
  TError,
  SignOutDeviceMutationVariables,
  TContext
> => {
  const mutationKey = getSignOutDeviceMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const signOutDevice = useSignOutDeviceHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useSignOutDeviceHook>>>,
    SignOutDeviceMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return signOutDevice(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type SignOutDeviceMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useSignOutDeviceHook>>>>;

export type SignOutDeviceMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;
export type SignOutDeviceMutationVariables = { id: string };

/** @summary End one of your logins */
export const useSignOutDevice = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useSignOutDeviceHook>>>,
      TError,
      SignOutDeviceMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useSignOutDeviceHook>>>,
  TError,
  SignOutDeviceMutationVariables,
  TContext
> => {
  return useMutation(useSignOutDeviceMutationOptions(options), queryClient);
};

export const getValidateUsernameUrl = () => {
  return `/username/validate`;
};

/**
 * A name that you cannot take gets 400, with the reason as its `message`.
 * @summary Check whether you can take a username
 */
export const useValidateUsernameHook = (): ((
  usernameInput: UsernameInput,
  options?: RequestInit,
) => Promise<UsernameAvailability>) => {
  const customFetcher = useTransport();
  return (usernameInput: UsernameInput, options?: RequestInit) => {
    return customFetcher(getValidateUsernameUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(usernameInput),
    });
  };
};

export const getValidateUsernameMutationKey = () => ['validateUsername'] as const;

export const useValidateUsernameMutationOptions = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useValidateUsernameHook>>>,
    TError,
    ValidateUsernameMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useValidateUsernameHook>>>,
  TError,
  ValidateUsernameMutationVariables,
  TContext
> => {
  const mutationKey = getValidateUsernameMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const validateUsername = useValidateUsernameHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useValidateUsernameHook>>>,
    ValidateUsernameMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return validateUsername(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type ValidateUsernameMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useValidateUsernameHook>>>
>;
export type ValidateUsernameMutationBody = UsernameInput;
export type ValidateUsernameMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;
export type ValidateUsernameMutationVariables = { data: UsernameInput };

/**
 * A name that you cannot take gets 400, with the reason as its `message`.
 * @summary Check whether you can take a username
 */
export const useValidateUsername = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useValidateUsernameHook>>>,
      TError,
      ValidateUsernameMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useValidateUsernameHook>>>,
  TError,
  ValidateUsernameMutationVariables,
  TContext
> => {
  return useMutation(useValidateUsernameMutationOptions(options), queryClient);
};

export const getUpdateUsernameUrl = () => {
  return `/username/update`;
};

/**
 * @summary Set your username
 */
export const useUpdateUsernameHook = (): ((
  usernameInput: UsernameInput,
  options?: RequestInit,
) => Promise<CurrentUser>) => {
  const customFetcher = useTransport();
  return (usernameInput: UsernameInput, options?: RequestInit) => {
    return customFetcher(getUpdateUsernameUrl(), {
      ...options,
      method: 'PUT',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(usernameInput),
    });
  };
};

export const getUpdateUsernameMutationKey = () => ['updateUsername'] as const;

export const useUpdateUsernameMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useUpdateUsernameHook>>>,
    TError,
    UpdateUsernameMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useUpdateUsernameHook>>>,
  TError,
  UpdateUsernameMutationVariables,
  TContext
> => {
  const mutationKey = getUpdateUsernameMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const updateUsername = useUpdateUsernameHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useUpdateUsernameHook>>>,
    UpdateUsernameMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return updateUsername(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type UpdateUsernameMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useUpdateUsernameHook>>>>;
export type UpdateUsernameMutationBody = UsernameInput;
export type UpdateUsernameMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
>;
export type UpdateUsernameMutationVariables = { data: UsernameInput };

/** @summary Set your username */
export const useUpdateUsername = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useUpdateUsernameHook>>>,
      TError,
      UpdateUsernameMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useUpdateUsernameHook>>>,
  TError,
  UpdateUsernameMutationVariables,
  TContext
> => {
  return useMutation(useUpdateUsernameMutationOptions(options), queryClient);
};

export const getCompleteSignInUrl = () => {
  return `/auth/two-step`;
};

/**
 * Takes the cookie that the provider's callback set. After a password, give the code to `POST /auth/login` instead.
 * @summary Give the code after signing in with a provider
 */
export const useCompleteSignInHook = (): ((codeInput: CodeInput, options?: RequestInit) => Promise<Session>) => {
  const customFetcher = useTransport();
  return (codeInput: CodeInput, options?: RequestInit) => {
    return customFetcher(getCompleteSignInUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(codeInput),
    });
  };
};

export const getCompleteSignInMutationKey = () => ['completeSignIn'] as const;

export const useCompleteSignInMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooManyRequestsResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useCompleteSignInHook>>>,
    TError,
    CompleteSignInMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useCompleteSignInHook>>>,
  TError,
  CompleteSignInMutationVariables,
  TContext
> => {
  const mutationKey = getCompleteSignInMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const completeSignIn = useCompleteSignInHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useCompleteSignInHook>>>,
    CompleteSignInMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return completeSignIn(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type CompleteSignInMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useCompleteSignInHook>>>>;
export type CompleteSignInMutationBody = CodeInput;
export type CompleteSignInMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooManyRequestsResponse | FailureResponse
>;
export type CompleteSignInMutationVariables = { data: CodeInput };

/**
 * Takes the cookie that the provider's callback set. After a password, give the code to `POST /auth/login` instead.
 * @summary Give the code after signing in with a provider
 */
export const useCompleteSignIn = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooManyRequestsResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useCompleteSignInHook>>>,
      TError,
      CompleteSignInMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useCompleteSignInHook>>>,
  TError,
  CompleteSignInMutationVariables,
  TContext
> => {
  return useMutation(useCompleteSignInMutationOptions(options), queryClient);
};

export const getListIdentitiesUrl = () => {
  return `/me/identities`;
};

/**
 * @summary List the linked sign-in providers
 */
export const useListIdentitiesHook = (): ((options?: RequestInit) => Promise<IdentityList>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getListIdentitiesUrl(), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListIdentitiesQueryKey = () => {
  return [`/me/identities`] as const;
};

export const useListIdentitiesQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListIdentitiesHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(options?: {
  query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListIdentitiesHook>>>, TError, TData>>;
}) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListIdentitiesQueryKey();

  const listIdentities = useListIdentitiesHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListIdentitiesHook>>>> = ({ signal }) =>
    listIdentities({ signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListIdentitiesHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListIdentitiesQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListIdentitiesHook>>>>;
export type ListIdentitiesQueryError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>;

/** @summary List the linked sign-in providers */
export function useListIdentities<
  TData = Awaited<ReturnType<ReturnType<typeof useListIdentitiesHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListIdentitiesHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListIdentitiesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListIdentitiesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the linked sign-in providers */
export function useListIdentities<
  TData = Awaited<ReturnType<ReturnType<typeof useListIdentitiesHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListIdentitiesHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListIdentitiesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListIdentitiesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the linked sign-in providers */
export function useListIdentities<
  TData = Awaited<ReturnType<ReturnType<typeof useListIdentitiesHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListIdentitiesHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the linked sign-in providers */
export function useListIdentities<
  TData = Awaited<ReturnType<ReturnType<typeof useListIdentitiesHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListIdentitiesHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListIdentitiesQueryOptions(options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getUnlinkIdentityUrl = (id: Id) => {
  return `/me/identities/${encodeURIComponent(String(id))}`;
};

/**
 * Refused for the user's only way in.
 * @summary Unlink a sign-in provider
 */
export const useUnlinkIdentityHook = (): ((id: Id, options?: RequestInit) => Promise<void>) => {
  const customFetcher = useTransport();
  return (id: Id, options?: RequestInit) => {
    return customFetcher(getUnlinkIdentityUrl(id), {
      ...options,
      method: 'DELETE',
    });
  };
};

export const getUnlinkIdentityMutationKey = () => ['unlinkIdentity'] as const;

export const useUnlinkIdentityMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useUnlinkIdentityHook>>>,
    TError,
    UnlinkIdentityMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useUnlinkIdentityHook>>>,
  TError,
  UnlinkIdentityMutationVariables,
  TContext
> => {
  const mutationKey = getUnlinkIdentityMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const unlinkIdentity = useUnlinkIdentityHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useUnlinkIdentityHook>>>,
    UnlinkIdentityMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return unlinkIdentity(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type UnlinkIdentityMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useUnlinkIdentityHook>>>>;

export type UnlinkIdentityMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type UnlinkIdentityMutationVariables = { id: Id };

/**
 * Refused for the user's only way in.
 * @summary Unlink a sign-in provider
 */
export const useUnlinkIdentity = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useUnlinkIdentityHook>>>,
      TError,
      UnlinkIdentityMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useUnlinkIdentityHook>>>,
  TError,
  UnlinkIdentityMutationVariables,
  TContext
> => {
  return useMutation(useUnlinkIdentityMutationOptions(options), queryClient);
};

export const getGetTwoStepUrl = () => {
  return `/me/two-step`;
};

/**
 * @summary Read the state of two-step sign-in
 */
export const useGetTwoStepHook = (): ((options?: RequestInit) => Promise<TwoStepStatus>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getGetTwoStepUrl(), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetTwoStepQueryKey = () => {
  return [`/me/two-step`] as const;
};

export const useGetTwoStepQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetTwoStepHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(options?: {
  query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetTwoStepHook>>>, TError, TData>>;
}) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetTwoStepQueryKey();

  const getTwoStep = useGetTwoStepHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetTwoStepHook>>>> = ({ signal }) =>
    getTwoStep({ signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetTwoStepHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetTwoStepQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetTwoStepHook>>>>;
export type GetTwoStepQueryError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>;

/** @summary Read the state of two-step sign-in */
export function useGetTwoStep<
  TData = Awaited<ReturnType<ReturnType<typeof useGetTwoStepHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetTwoStepHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetTwoStepHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetTwoStepHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Read the state of two-step sign-in */
export function useGetTwoStep<
  TData = Awaited<ReturnType<ReturnType<typeof useGetTwoStepHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetTwoStepHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetTwoStepHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetTwoStepHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Read the state of two-step sign-in */
export function useGetTwoStep<
  TData = Awaited<ReturnType<ReturnType<typeof useGetTwoStepHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetTwoStepHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Read the state of two-step sign-in */
export function useGetTwoStep<
  TData = Awaited<ReturnType<ReturnType<typeof useGetTwoStepHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetTwoStepHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetTwoStepQueryOptions(options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getSetUpTwoStepUrl = () => {
  return `/me/two-step/set-up`;
};

/**
 * Nothing changes at sign-in until `POST /me/two-step/on` confirms it.
 * @summary Get a secret for an authenticator app
 */
export const useSetUpTwoStepHook = (): ((
  passwordInput: PasswordInput,
  options?: RequestInit,
) => Promise<TwoStepSecret>) => {
  const customFetcher = useTransport();
  return (passwordInput: PasswordInput, options?: RequestInit) => {
    return customFetcher(getSetUpTwoStepUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(passwordInput),
    });
  };
};

export const getSetUpTwoStepMutationKey = () => ['setUpTwoStep'] as const;

export const useSetUpTwoStepMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | ConflictResponse
    | TooManyRequestsResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useSetUpTwoStepHook>>>,
    TError,
    SetUpTwoStepMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useSetUpTwoStepHook>>>,
  TError,
  SetUpTwoStepMutationVariables,
  TContext
> => {
  const mutationKey = getSetUpTwoStepMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const setUpTwoStep = useSetUpTwoStepHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useSetUpTwoStepHook>>>,
    SetUpTwoStepMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return setUpTwoStep(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type SetUpTwoStepMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useSetUpTwoStepHook>>>>;
export type SetUpTwoStepMutationBody = PasswordInput;
export type SetUpTwoStepMutationError = ErrorType<
  | BadRequestResponse
  | UnauthorizedResponse
  | ForbiddenResponse
  | ConflictResponse
  | TooManyRequestsResponse
  | FailureResponse
>;
export type SetUpTwoStepMutationVariables = { data: PasswordInput };

/**
 * Nothing changes at sign-in until `POST /me/two-step/on` confirms it.
 * @summary Get a secret for an authenticator app
 */
export const useSetUpTwoStep = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | ConflictResponse
    | TooManyRequestsResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useSetUpTwoStepHook>>>,
      TError,
      SetUpTwoStepMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useSetUpTwoStepHook>>>,
  TError,
  SetUpTwoStepMutationVariables,
  TContext
> => {
  return useMutation(useSetUpTwoStepMutationOptions(options), queryClient);
};

export const getTurnOnTwoStepUrl = () => {
  return `/me/two-step/on`;
};

/**
 * Takes a code from the app that was just set up, and ends the user's other logins.
 * @summary Turn two-step sign-in on
 */
export const useTurnOnTwoStepHook = (): ((codeInput: CodeInput, options?: RequestInit) => Promise<RecoveryCodes>) => {
  const customFetcher = useTransport();
  return (codeInput: CodeInput, options?: RequestInit) => {
    return customFetcher(getTurnOnTwoStepUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(codeInput),
    });
  };
};

export const getTurnOnTwoStepMutationKey = () => ['turnOnTwoStep'] as const;

export const useTurnOnTwoStepMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | ConflictResponse
    | TooManyRequestsResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useTurnOnTwoStepHook>>>,
    TError,
    TurnOnTwoStepMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useTurnOnTwoStepHook>>>,
  TError,
  TurnOnTwoStepMutationVariables,
  TContext
> => {
  const mutationKey = getTurnOnTwoStepMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const turnOnTwoStep = useTurnOnTwoStepHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useTurnOnTwoStepHook>>>,
    TurnOnTwoStepMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return turnOnTwoStep(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type TurnOnTwoStepMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useTurnOnTwoStepHook>>>>;
export type TurnOnTwoStepMutationBody = CodeInput;
export type TurnOnTwoStepMutationError = ErrorType<
  | BadRequestResponse
  | UnauthorizedResponse
  | ForbiddenResponse
  | ConflictResponse
  | TooManyRequestsResponse
  | FailureResponse
>;
export type TurnOnTwoStepMutationVariables = { data: CodeInput };

/**
 * Takes a code from the app that was just set up, and ends the user's other logins.
 * @summary Turn two-step sign-in on
 */
export const useTurnOnTwoStep = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | ConflictResponse
    | TooManyRequestsResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useTurnOnTwoStepHook>>>,
      TError,
      TurnOnTwoStepMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useTurnOnTwoStepHook>>>,
  TError,
  TurnOnTwoStepMutationVariables,
  TContext
> => {
  return useMutation(useTurnOnTwoStepMutationOptions(options), queryClient);
};

export const getTurnOffTwoStepUrl = () => {
  return `/me/two-step/off`;
};

/**
 * @summary Turn two-step sign-in off
 */
export const useTurnOffTwoStepHook = (): ((
  passwordAndCode: PasswordAndCode,
  options?: RequestInit,
) => Promise<TwoStepStatus>) => {
  const customFetcher = useTransport();
  return (passwordAndCode: PasswordAndCode, options?: RequestInit) => {
    return customFetcher(getTurnOffTwoStepUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(passwordAndCode),
    });
  };
};

export const getTurnOffTwoStepMutationKey = () => ['turnOffTwoStep'] as const;

export const useTurnOffTwoStepMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | ConflictResponse
    | TooManyRequestsResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useTurnOffTwoStepHook>>>,
    TError,
    TurnOffTwoStepMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useTurnOffTwoStepHook>>>,
  TError,
  TurnOffTwoStepMutationVariables,
  TContext
> => {
  const mutationKey = getTurnOffTwoStepMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const turnOffTwoStep = useTurnOffTwoStepHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useTurnOffTwoStepHook>>>,
    TurnOffTwoStepMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return turnOffTwoStep(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type TurnOffTwoStepMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useTurnOffTwoStepHook>>>>;
export type TurnOffTwoStepMutationBody = PasswordAndCode;
export type TurnOffTwoStepMutationError = ErrorType<
  | BadRequestResponse
  | UnauthorizedResponse
  | ForbiddenResponse
  | ConflictResponse
  | TooManyRequestsResponse
  | FailureResponse
>;
export type TurnOffTwoStepMutationVariables = { data: PasswordAndCode };

/** @summary Turn two-step sign-in off */
export const useTurnOffTwoStep = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | ConflictResponse
    | TooManyRequestsResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useTurnOffTwoStepHook>>>,
      TError,
      TurnOffTwoStepMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useTurnOffTwoStepHook>>>,
  TError,
  TurnOffTwoStepMutationVariables,
  TContext
> => {
  return useMutation(useTurnOffTwoStepMutationOptions(options), queryClient);
};

export const getRegenerateRecoveryCodesUrl = () => {
  return `/me/two-step/recovery-codes`;
};

/**
 * @summary Replace the recovery codes
 */
export const useRegenerateRecoveryCodesHook = (): ((
  passwordAndCode: PasswordAndCode,
  options?: RequestInit,
) => Promise<RecoveryCodes>) => {
  const customFetcher = useTransport();
  return (passwordAndCode: PasswordAndCode, options?: RequestInit) => {
    return customFetcher(getRegenerateRecoveryCodesUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(passwordAndCode),
    });
  };
};

export const getRegenerateRecoveryCodesMutationKey = () => ['regenerateRecoveryCodes'] as const;

export const useRegenerateRecoveryCodesMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | ConflictResponse
    | TooManyRequestsResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useRegenerateRecoveryCodesHook>>>,
    TError,
    RegenerateRecoveryCodesMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useRegenerateRecoveryCodesHook>>>,
  TError,
  RegenerateRecoveryCodesMutationVariables,
  TContext
> => {
  const mutationKey = getRegenerateRecoveryCodesMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const regenerateRecoveryCodes = useRegenerateRecoveryCodesHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useRegenerateRecoveryCodesHook>>>,
    RegenerateRecoveryCodesMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return regenerateRecoveryCodes(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type RegenerateRecoveryCodesMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useRegenerateRecoveryCodesHook>>>
>;
export type RegenerateRecoveryCodesMutationBody = PasswordAndCode;
export type RegenerateRecoveryCodesMutationError = ErrorType<
  | BadRequestResponse
  | UnauthorizedResponse
  | ForbiddenResponse
  | ConflictResponse
  | TooManyRequestsResponse
  | FailureResponse
>;
export type RegenerateRecoveryCodesMutationVariables = { data: PasswordAndCode };

/** @summary Replace the recovery codes */
export const useRegenerateRecoveryCodes = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | ConflictResponse
    | TooManyRequestsResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useRegenerateRecoveryCodesHook>>>,
      TError,
      RegenerateRecoveryCodesMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useRegenerateRecoveryCodesHook>>>,
  TError,
  RegenerateRecoveryCodesMutationVariables,
  TContext
> => {
  return useMutation(useRegenerateRecoveryCodesMutationOptions(options), queryClient);
};

export const getCreateOrganizationUrl = () => {
  return `/organizations`;
};

/**
 * The caller becomes its admin, and acts as it from the next sign-in or switch. A user belongs to one organization at most.
 * @summary Create an organization
 */
export const useCreateOrganizationHook = (): ((
  newOrganization: NewOrganization,
  options?: RequestInit,
) => Promise<Organization>) => {
  const customFetcher = useTransport();
  return (newOrganization: NewOrganization, options?: RequestInit) => {
    return customFetcher(getCreateOrganizationUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(newOrganization),
    });
  };
};

export const getCreateOrganizationMutationKey = () => ['createOrganization'] as const;

export const useCreateOrganizationMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useCreateOrganizationHook>>>,
    TError,
    CreateOrganizationMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useCreateOrganizationHook>>>,
  TError,
  CreateOrganizationMutationVariables,
  TContext
> => {
  const mutationKey = getCreateOrganizationMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const createOrganization = useCreateOrganizationHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useCreateOrganizationHook>>>,
    CreateOrganizationMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return createOrganization(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type CreateOrganizationMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useCreateOrganizationHook>>>
>;
export type CreateOrganizationMutationBody = NewOrganization;
export type CreateOrganizationMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
>;
export type CreateOrganizationMutationVariables = { data: NewOrganization };

/**
 * The caller becomes its admin, and acts as it from the next sign-in or switch. A user belongs to one organization at most.
 * @summary Create an organization
 */
export const useCreateOrganization = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useCreateOrganizationHook>>>,
      TError,
      CreateOrganizationMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useCreateOrganizationHook>>>,
  TError,
  CreateOrganizationMutationVariables,
  TContext
> => {
  return useMutation(useCreateOrganizationMutationOptions(options), queryClient);
};

export const getGetOrganizationUrl = (id: string) => {
  return `/organizations/${encodeURIComponent(String(id))}`;
};

/**
 * For its members, whichever account they act as. That holds for every call under this path.
 * @summary Get your organization
 */
export const useGetOrganizationHook = (): ((id: string, options?: RequestInit) => Promise<Organization>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getGetOrganizationUrl(id), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetOrganizationQueryKey = (id: string) => {
  return [`/organizations/${id}`] as const;
};

export const useGetOrganizationQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetOrganizationHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetOrganizationHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetOrganizationQueryKey(id);

  const getOrganization = useGetOrganizationHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetOrganizationHook>>>> = ({ signal }) =>
    getOrganization(id, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetOrganizationHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetOrganizationQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetOrganizationHook>>>>;
export type GetOrganizationQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/**
 * For its members, whichever account they act as. That holds for every call under this path.
 * @summary Get your organization
 */
export function useGetOrganization<
  TData = Awaited<ReturnType<ReturnType<typeof useGetOrganizationHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetOrganizationHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetOrganizationHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetOrganizationHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * For its members, whichever account they act as. That holds for every call under this path.
 * @summary Get your organization
 */
export function useGetOrganization<
  TData = Awaited<ReturnType<ReturnType<typeof useGetOrganizationHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetOrganizationHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetOrganizationHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetOrganizationHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * For its members, whichever account they act as. That holds for every call under this path.
 * @summary Get your organization
 */
export function useGetOrganization<
  TData = Awaited<ReturnType<ReturnType<typeof useGetOrganizationHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetOrganizationHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * For its members, whichever account they act as. That holds for every call under this path.
 * @summary Get your organization
 */
export function useGetOrganization<
  TData = Awaited<ReturnType<ReturnType<typeof useGetOrganizationHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetOrganizationHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetOrganizationQueryOptions(id, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getUpdateOrganizationUrl = (id: string) => {
  return `/organizations/${encodeURIComponent(String(id))}`;
};

/**
 * @summary Change its name or username
 */
export const useUpdateOrganizationHook = (): ((
  id: string,
  organizationChanges: OrganizationChanges,
  options?: RequestInit,
) => Promise<Organization>) => {
  const customFetcher = useTransport();
  return (id: string, organizationChanges: OrganizationChanges, options?: RequestInit) => {
    return customFetcher(getUpdateOrganizationUrl(id), {
      ...options,
      method: 'PATCH',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(organizationChanges),
    });
  };
};

export const getUpdateOrganizationMutationKey = () => ['updateOrganization'] as const;

export const useUpdateOrganizationMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useUpdateOrganizationHook>>>,
    TError,
    UpdateOrganizationMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useUpdateOrganizationHook>>>,
  TError,
  UpdateOrganizationMutationVariables,
  TContext
> => {
  const mutationKey = getUpdateOrganizationMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const updateOrganization = useUpdateOrganizationHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useUpdateOrganizationHook>>>,
    UpdateOrganizationMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return updateOrganization(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type UpdateOrganizationMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useUpdateOrganizationHook>>>
>;
export type UpdateOrganizationMutationBody = OrganizationChanges;
export type UpdateOrganizationMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type UpdateOrganizationMutationVariables = { id: string; data: OrganizationChanges };

/** @summary Change its name or username */
export const useUpdateOrganization = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useUpdateOrganizationHook>>>,
      TError,
      UpdateOrganizationMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useUpdateOrganizationHook>>>,
  TError,
  UpdateOrganizationMutationVariables,
  TContext
> => {
  return useMutation(useUpdateOrganizationMutationOptions(options), queryClient);
};

export const getSetOrganizationLogoUrl = (id: string) => {
  return `/organizations/${encodeURIComponent(String(id))}/logo`;
};

/**
 * Takes an uploaded PNG, JPEG, WebP or GIF of up to 10 MB, and fits it into a square of 256 pixels.
 * @summary Set its logo
 */
export const useSetOrganizationLogoHook = (): ((
  id: string,
  logoInput: LogoInput,
  options?: RequestInit,
) => Promise<Organization>) => {
  const customFetcher = useTransport();
  return (id: string, logoInput: LogoInput, options?: RequestInit) => {
    return customFetcher(getSetOrganizationLogoUrl(id), {
      ...options,
      method: 'PUT',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(logoInput),
    });
  };
};

export const getSetOrganizationLogoMutationKey = () => ['setOrganizationLogo'] as const;

export const useSetOrganizationLogoMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useSetOrganizationLogoHook>>>,
    TError,
    SetOrganizationLogoMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useSetOrganizationLogoHook>>>,
  TError,
  SetOrganizationLogoMutationVariables,
  TContext
> => {
  const mutationKey = getSetOrganizationLogoMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const setOrganizationLogo = useSetOrganizationLogoHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useSetOrganizationLogoHook>>>,
    SetOrganizationLogoMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return setOrganizationLogo(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type SetOrganizationLogoMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useSetOrganizationLogoHook>>>
>;
export type SetOrganizationLogoMutationBody = LogoInput;
export type SetOrganizationLogoMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;
export type SetOrganizationLogoMutationVariables = { id: string; data: LogoInput };

/**
 * Takes an uploaded PNG, JPEG, WebP or GIF of up to 10 MB, and fits it into a square of 256 pixels.
 * @summary Set its logo
 */
export const useSetOrganizationLogo = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useSetOrganizationLogoHook>>>,
      TError,
      SetOrganizationLogoMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useSetOrganizationLogoHook>>>,
  TError,
  SetOrganizationLogoMutationVariables,
  TContext
> => {
  return useMutation(useSetOrganizationLogoMutationOptions(options), queryClient);
};

export const getRemoveOrganizationLogoUrl = (id: string) => {
  return `/organizations/${encodeURIComponent(String(id))}/logo`;
};

/**
 * @summary Remove its logo
 */
export const useRemoveOrganizationLogoHook = (): ((id: string, options?: RequestInit) => Promise<Organization>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getRemoveOrganizationLogoUrl(id), {
      ...options,
      method: 'DELETE',
    });
  };
};

export const getRemoveOrganizationLogoMutationKey = () => ['removeOrganizationLogo'] as const;

export const useRemoveOrganizationLogoMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useRemoveOrganizationLogoHook>>>,
    TError,
    RemoveOrganizationLogoMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useRemoveOrganizationLogoHook>>>,
  TError,
  RemoveOrganizationLogoMutationVariables,
  TContext
> => {
  const mutationKey = getRemoveOrganizationLogoMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const removeOrganizationLogo = useRemoveOrganizationLogoHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useRemoveOrganizationLogoHook>>>,
    RemoveOrganizationLogoMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return removeOrganizationLogo(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type RemoveOrganizationLogoMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useRemoveOrganizationLogoHook>>>
>;

export type RemoveOrganizationLogoMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;
export type RemoveOrganizationLogoMutationVariables = { id: string };

/** @summary Remove its logo */
export const useRemoveOrganizationLogo = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useRemoveOrganizationLogoHook>>>,
      TError,
      RemoveOrganizationLogoMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useRemoveOrganizationLogoHook>>>,
  TError,
  RemoveOrganizationLogoMutationVariables,
  TContext
> => {
  return useMutation(useRemoveOrganizationLogoMutationOptions(options), queryClient);
};

export const getListMembersUrl = (id: string, params?: ListMembersParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0
    ? `/organizations/${encodeURIComponent(String(id))}/members?${stringifiedParams}`
    : `/organizations/${encodeURIComponent(String(id))}/members`;
};

/**
 * @summary List its members
 */
export const useListMembersHook = (): ((
  id: string,
  params?: ListMembersParams,
  options?: RequestInit,
) => Promise<MemberList>) => {
  const customFetcher = useTransport();
  return (id: string, params?: ListMembersParams, options?: RequestInit) => {
    return customFetcher(getListMembersUrl(id, params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListMembersInfiniteQueryKey = (id: string, params?: ListMembersParams) => {
  return ['infinite', `/organizations/${id}/members`, ...(params ? [params] : [])] as const;
};

export const getListMembersQueryKey = (id: string, params?: ListMembersParams) => {
  return [`/organizations/${id}/members`, ...(params ? [params] : [])] as const;
};

export const useListMembersInfiniteQueryOptions = <
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>, ListMembersParams['lastId']>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListMembersParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>,
        TError,
        TData,
        QueryKey,
        ListMembersParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListMembersInfiniteQueryKey(id, params);

  const listMembers = useListMembersHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>,
    QueryKey,
    ListMembersParams['lastId']
  > = ({ signal, pageParam }) => listMembers(id, { ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>,
    TError,
    TData,
    QueryKey,
    ListMembersParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListMembersInfiniteQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>>;
export type ListMembersInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/** @summary List its members */
export function useListMembersInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>, ListMembersParams['lastId']>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params: undefined | ListMembersParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>,
        TError,
        TData,
        QueryKey,
        ListMembersParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List its members */
export function useListMembersInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>, ListMembersParams['lastId']>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListMembersParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>,
        TError,
        TData,
        QueryKey,
        ListMembersParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List its members */
export function useListMembersInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>, ListMembersParams['lastId']>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListMembersParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>,
        TError,
        TData,
        QueryKey,
        ListMembersParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List its members */
export function useListMembersInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>, ListMembersParams['lastId']>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListMembersParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>,
        TError,
        TData,
        QueryKey,
        ListMembersParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListMembersInfiniteQueryOptions(id, params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListMembersQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListMembersParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListMembersQueryKey(id, params);

  const listMembers = useListMembersHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>> = ({ signal }) =>
    listMembers(id, params, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListMembersQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>>;
export type ListMembersQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/** @summary List its members */
export function useListMembers<
  TData = Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params: undefined | ListMembersParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List its members */
export function useListMembers<
  TData = Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListMembersParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List its members */
export function useListMembers<
  TData = Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListMembersParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List its members */
export function useListMembers<
  TData = Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListMembersParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListMembersHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListMembersQueryOptions(id, params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getUpdateMemberUrl = (id: string, userId: Id) => {
  return `/organizations/${encodeURIComponent(String(id))}/members/${encodeURIComponent(String(userId))}`;
};

/**
 * The only admin cannot step down. An admin who does loses the invites that they sent.
 * @summary Change a member's role
 */
export const useUpdateMemberHook = (): ((
  id: string,
  userId: Id,
  memberChanges: MemberChanges,
  options?: RequestInit,
) => Promise<Member>) => {
  const customFetcher = useTransport();
  return (id: string, userId: Id, memberChanges: MemberChanges, options?: RequestInit) => {
    return customFetcher(getUpdateMemberUrl(id, userId), {
      ...options,
      method: 'PATCH',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(memberChanges),
    });
  };
};

export const getUpdateMemberMutationKey = () => ['updateMember'] as const;

export const useUpdateMemberMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useUpdateMemberHook>>>,
    TError,
    UpdateMemberMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useUpdateMemberHook>>>,
  TError,
  UpdateMemberMutationVariables,
  TContext
> => {
  const mutationKey = getUpdateMemberMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const updateMember = useUpdateMemberHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useUpdateMemberHook>>>,
    UpdateMemberMutationVariables
  > = (props) => {
    const { id, userId, data } = props ?? {};

    return updateMember(id, userId, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type UpdateMemberMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useUpdateMemberHook>>>>;
export type UpdateMemberMutationBody = MemberChanges;
export type UpdateMemberMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type UpdateMemberMutationVariables = { id: string; userId: Id; data: MemberChanges };

/**
 * The only admin cannot step down. An admin who does loses the invites that they sent.
 * @summary Change a member's role
 */
export const useUpdateMember = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useUpdateMemberHook>>>,
      TError,
      UpdateMemberMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useUpdateMemberHook>>>,
  TError,
  UpdateMemberMutationVariables,
  TContext
> => {
  return useMutation(useUpdateMemberMutationOptions(options), queryClient);
};

export const getRemoveMemberUrl = (id: string, userId: Id) => {
  return `/organizations/${encodeURIComponent(String(id))}/members/${encodeURIComponent(String(userId))}`;
};

/**
 * They lose access at once, and the invites that they sent are withdrawn.
 * @summary Remove a member
 */
export const useRemoveMemberHook = (): ((id: string, userId: Id, options?: RequestInit) => Promise<MemberRemoval>) => {
  const customFetcher = useTransport();
  return (id: string, userId: Id, options?: RequestInit) => {
    return customFetcher(getRemoveMemberUrl(id, userId), {
      ...options,
      method: 'DELETE',
    });
  };
};

export const getRemoveMemberMutationKey = () => ['removeMember'] as const;

export const useRemoveMemberMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useRemoveMemberHook>>>,
    TError,
    RemoveMemberMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useRemoveMemberHook>>>,
  TError,
  RemoveMemberMutationVariables,
  TContext
> => {
  const mutationKey = getRemoveMemberMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const removeMember = useRemoveMemberHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useRemoveMemberHook>>>,
    RemoveMemberMutationVariables
  > = (props) => {
    const { id, userId } = props ?? {};

    return removeMember(id, userId);
  };

  return { mutationFn, ...mutationOptions };
};

export type RemoveMemberMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useRemoveMemberHook>>>>;

export type RemoveMemberMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type RemoveMemberMutationVariables = { id: string; userId: Id };

/**
 * They lose access at once, and the invites that they sent are withdrawn.
 * @summary Remove a member
 */
export const useRemoveMember = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useRemoveMemberHook>>>,
      TError,
      RemoveMemberMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useRemoveMemberHook>>>,
  TError,
  RemoveMemberMutationVariables,
  TContext
> => {
  return useMutation(useRemoveMemberMutationOptions(options), queryClient);
};

export const getLeaveOrganizationUrl = (id: string) => {
  return `/organizations/${encodeURIComponent(String(id))}/leave`;
};

/**
 * The only admin cannot leave.
 * @summary Leave it
 */
export const useLeaveOrganizationHook = (): ((id: string, options?: RequestInit) => Promise<void>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getLeaveOrganizationUrl(id), {
      ...options,
      method: 'POST',
    });
  };
};

export const getLeaveOrganizationMutationKey = () => ['leaveOrganization'] as const;

export const useLeaveOrganizationMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useLeaveOrganizationHook>>>,
    TError,
    LeaveOrganizationMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useLeaveOrganizationHook>>>,
  TError,
  LeaveOrganizationMutationVariables,
  TContext
> => {
  const mutationKey = getLeaveOrganizationMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const leaveOrganization = useLeaveOrganizationHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useLeaveOrganizationHook>>>,
    LeaveOrganizationMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return leaveOrganization(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type LeaveOrganizationMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useLeaveOrganizationHook>>>
>;

export type LeaveOrganizationMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type LeaveOrganizationMutationVariables = { id: string };

/**
 * The only admin cannot leave.
 * @summary Leave it
 */
export const useLeaveOrganization = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useLeaveOrganizationHook>>>,
      TError,
      LeaveOrganizationMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useLeaveOrganizationHook>>>,
  TError,
  LeaveOrganizationMutationVariables,
  TContext
> => {
  return useMutation(useLeaveOrganizationMutationOptions(options), queryClient);
};

export const getListMemberInvitesUrl = (id: string, params?: ListMemberInvitesParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0
    ? `/organizations/${encodeURIComponent(String(id))}/invites?${stringifiedParams}`
    : `/organizations/${encodeURIComponent(String(id))}/invites`;
};

/**
 * @summary List its open invites
 */
export const useListMemberInvitesHook = (): ((
  id: string,
  params?: ListMemberInvitesParams,
  options?: RequestInit,
) => Promise<MemberInviteList>) => {
  const customFetcher = useTransport();
  return (id: string, params?: ListMemberInvitesParams, options?: RequestInit) => {
    return customFetcher(getListMemberInvitesUrl(id, params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListMemberInvitesInfiniteQueryKey = (id: string, params?: ListMemberInvitesParams) => {
  return ['infinite', `/organizations/${id}/invites`, ...(params ? [params] : [])] as const;
};

export const getListMemberInvitesQueryKey = (id: string, params?: ListMemberInvitesParams) => {
  return [`/organizations/${id}/invites`, ...(params ? [params] : [])] as const;
};

export const useListMemberInvitesInfiniteQueryOptions = <
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
    ListMemberInvitesParams['lastId']
  >,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListMemberInvitesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
        TError,
        TData,
        QueryKey,
        ListMemberInvitesParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListMemberInvitesInfiniteQueryKey(id, params);

  const listMemberInvites = useListMemberInvitesHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
    QueryKey,
    ListMemberInvitesParams['lastId']
  > = ({ signal, pageParam }) =>
    listMemberInvites(id, { ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
    TError,
    TData,
    QueryKey,
    ListMemberInvitesParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListMemberInvitesInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>
>;
export type ListMemberInvitesInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/** @summary List its open invites */
export function useListMemberInvitesInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
    ListMemberInvitesParams['lastId']
  >,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params: undefined | ListMemberInvitesParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
        TError,
        TData,
        QueryKey,
        ListMemberInvitesParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List its open invites */
export function useListMemberInvitesInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
    ListMemberInvitesParams['lastId']
  >,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListMemberInvitesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
        TError,
        TData,
        QueryKey,
        ListMemberInvitesParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List its open invites */
export function useListMemberInvitesInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
    ListMemberInvitesParams['lastId']
  >,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListMemberInvitesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
        TError,
        TData,
        QueryKey,
        ListMemberInvitesParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List its open invites */
export function useListMemberInvitesInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
    ListMemberInvitesParams['lastId']
  >,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListMemberInvitesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
        TError,
        TData,
        QueryKey,
        ListMemberInvitesParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListMemberInvitesInfiniteQueryOptions(id, params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListMemberInvitesQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListMemberInvitesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListMemberInvitesQueryKey(id, params);

  const listMemberInvites = useListMemberInvitesHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>> = ({ signal }) =>
    listMemberInvites(id, params, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListMemberInvitesQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>
>;
export type ListMemberInvitesQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/** @summary List its open invites */
export function useListMemberInvites<
  TData = Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params: undefined | ListMemberInvitesParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List its open invites */
export function useListMemberInvites<
  TData = Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListMemberInvitesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List its open invites */
export function useListMemberInvites<
  TData = Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListMemberInvitesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List its open invites */
export function useListMemberInvites<
  TData = Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListMemberInvitesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListMemberInvitesHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListMemberInvitesQueryOptions(id, params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getInviteMemberUrl = (id: string) => {
  return `/organizations/${encodeURIComponent(String(id))}/invites`;
};

/**
 * It replaces an earlier invite to that address.
 * @summary Invite someone by address
 */
export const useInviteMemberHook = (): ((
  id: string,
  newMemberInvite: NewMemberInvite,
  options?: RequestInit,
) => Promise<Invite>) => {
  const customFetcher = useTransport();
  return (id: string, newMemberInvite: NewMemberInvite, options?: RequestInit) => {
    return customFetcher(getInviteMemberUrl(id), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(newMemberInvite),
    });
  };
};

export const getInviteMemberMutationKey = () => ['inviteMember'] as const;

export const useInviteMemberMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | TooManyRequestsResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useInviteMemberHook>>>,
    TError,
    InviteMemberMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useInviteMemberHook>>>,
  TError,
  InviteMemberMutationVariables,
  TContext
> => {
  const mutationKey = getInviteMemberMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const inviteMember = useInviteMemberHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useInviteMemberHook>>>,
    InviteMemberMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return inviteMember(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type InviteMemberMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useInviteMemberHook>>>>;
export type InviteMemberMutationBody = NewMemberInvite;
export type InviteMemberMutationError = ErrorType<
  | BadRequestResponse
  | UnauthorizedResponse
  | ForbiddenResponse
  | NotFoundResponse
  | ConflictResponse
  | TooManyRequestsResponse
  | FailureResponse
>;
export type InviteMemberMutationVariables = { id: string; data: NewMemberInvite };

/**
 * It replaces an earlier invite to that address.
 * @summary Invite someone by address
 */
export const useInviteMember = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | TooManyRequestsResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useInviteMemberHook>>>,
      TError,
      InviteMemberMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useInviteMemberHook>>>,
  TError,
  InviteMemberMutationVariables,
  TContext
> => {
  return useMutation(useInviteMemberMutationOptions(options), queryClient);
};

export const getWithdrawMemberInviteUrl = (id: string, inviteId: Id) => {
  return `/organizations/${encodeURIComponent(String(id))}/invites/${encodeURIComponent(String(inviteId))}`;
};

/**
 * @summary Withdraw an invite
 */
export const useWithdrawMemberInviteHook = (): ((id: string, inviteId: Id, options?: RequestInit) => Promise<void>) => {
  const customFetcher = useTransport();
  return (id: string, inviteId: Id, options?: RequestInit) => {
    return customFetcher(getWithdrawMemberInviteUrl(id, inviteId), {
      ...options,
      method: 'DELETE',
    });
  };
};

export const getWithdrawMemberInviteMutationKey = () => ['withdrawMemberInvite'] as const;

export const useWithdrawMemberInviteMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useWithdrawMemberInviteHook>>>,
    TError,
    WithdrawMemberInviteMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useWithdrawMemberInviteHook>>>,
  TError,
  WithdrawMemberInviteMutationVariables,
  TContext
> => {
  const mutationKey = getWithdrawMemberInviteMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const withdrawMemberInvite = useWithdrawMemberInviteHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useWithdrawMemberInviteHook>>>,
    WithdrawMemberInviteMutationVariables
  > = (props) => {
    const { id, inviteId } = props ?? {};

    return withdrawMemberInvite(id, inviteId);
  };

  return { mutationFn, ...mutationOptions };
};

export type WithdrawMemberInviteMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useWithdrawMemberInviteHook>>>
>;

export type WithdrawMemberInviteMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;
export type WithdrawMemberInviteMutationVariables = { id: string; inviteId: Id };

/** @summary Withdraw an invite */
export const useWithdrawMemberInvite = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useWithdrawMemberInviteHook>>>,
      TError,
      WithdrawMemberInviteMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useWithdrawMemberInviteHook>>>,
  TError,
  WithdrawMemberInviteMutationVariables,
  TContext
> => {
  return useMutation(useWithdrawMemberInviteMutationOptions(options), queryClient);
};

export const getMoveAssetsUrl = (id: string) => {
  return `/organizations/${encodeURIComponent(String(id))}/assets`;
};

/**
 * All of them move or none does. An asset under a live license answers 409. It cannot be undone.
 * @summary Move your personal assets into it
 */
export const useMoveAssetsHook = (): ((
  id: string,
  assetMove: AssetMove,
  options?: RequestInit,
) => Promise<AssetList>) => {
  const customFetcher = useTransport();
  return (id: string, assetMove: AssetMove, options?: RequestInit) => {
    return customFetcher(getMoveAssetsUrl(id), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(assetMove),
    });
  };
};

export const getMoveAssetsMutationKey = () => ['moveAssets'] as const;

export const useMoveAssetsMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useMoveAssetsHook>>>,
    TError,
    MoveAssetsMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useMoveAssetsHook>>>,
  TError,
  MoveAssetsMutationVariables,
  TContext
> => {
  const mutationKey = getMoveAssetsMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const moveAssets = useMoveAssetsHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useMoveAssetsHook>>>,
    MoveAssetsMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return moveAssets(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type MoveAssetsMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useMoveAssetsHook>>>>;
export type MoveAssetsMutationBody = AssetMove;
export type MoveAssetsMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type MoveAssetsMutationVariables = { id: string; data: AssetMove };

/**
 * All of them move or none does. An asset under a live license answers 409. It cannot be undone.
 * @summary Move your personal assets into it
 */
export const useMoveAssets = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useMoveAssetsHook>>>,
      TError,
      MoveAssetsMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useMoveAssetsHook>>>,
  TError,
  MoveAssetsMutationVariables,
  TContext
> => {
  return useMutation(useMoveAssetsMutationOptions(options), queryClient);
};

export const getListApiKeysUrl = (params?: ListApiKeysParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api-keys?${stringifiedParams}` : `/api-keys`;
};

/**
 * Revoked keys are left out.
 * @summary List the account's API keys
 */
export const useListApiKeysHook = (): ((params?: ListApiKeysParams, options?: RequestInit) => Promise<ApiKeyList>) => {
  const customFetcher = useTransport();
  return (params?: ListApiKeysParams, options?: RequestInit) => {
    return customFetcher(getListApiKeysUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListApiKeysInfiniteQueryKey = (params?: ListApiKeysParams) => {
  return ['infinite', `/api-keys`, ...(params ? [params] : [])] as const;
};

export const getListApiKeysQueryKey = (params?: ListApiKeysParams) => {
  return [`/api-keys`, ...(params ? [params] : [])] as const;
};

export const useListApiKeysInfiniteQueryOptions = <
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>, ListApiKeysParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListApiKeysParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>,
        TError,
        TData,
        QueryKey,
        ListApiKeysParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListApiKeysInfiniteQueryKey(params);

  const listApiKeys = useListApiKeysHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>,
    QueryKey,
    ListApiKeysParams['lastId']
  > = ({ signal, pageParam }) => listApiKeys({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>,
    TError,
    TData,
    QueryKey,
    ListApiKeysParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListApiKeysInfiniteQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>>;
export type ListApiKeysInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/**
 * Revoked keys are left out.
 * @summary List the account's API keys
 */
export function useListApiKeysInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>, ListApiKeysParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListApiKeysParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>,
        TError,
        TData,
        QueryKey,
        ListApiKeysParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Revoked keys are left out.
 * @summary List the account's API keys
 */
export function useListApiKeysInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>, ListApiKeysParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListApiKeysParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>,
        TError,
        TData,
        QueryKey,
        ListApiKeysParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Revoked keys are left out.
 * @summary List the account's API keys
 */
export function useListApiKeysInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>, ListApiKeysParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListApiKeysParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>,
        TError,
        TData,
        QueryKey,
        ListApiKeysParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Revoked keys are left out.
 * @summary List the account's API keys
 */
export function useListApiKeysInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>, ListApiKeysParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListApiKeysParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>,
        TError,
        TData,
        QueryKey,
        ListApiKeysParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListApiKeysInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListApiKeysQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListApiKeysParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListApiKeysQueryKey(params);

  const listApiKeys = useListApiKeysHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>> = ({ signal }) =>
    listApiKeys(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListApiKeysQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>>;
export type ListApiKeysQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/**
 * Revoked keys are left out.
 * @summary List the account's API keys
 */
export function useListApiKeys<
  TData = Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListApiKeysParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Revoked keys are left out.
 * @summary List the account's API keys
 */
export function useListApiKeys<
  TData = Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListApiKeysParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Revoked keys are left out.
 * @summary List the account's API keys
 */
export function useListApiKeys<
  TData = Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListApiKeysParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Revoked keys are left out.
 * @summary List the account's API keys
 */
export function useListApiKeys<
  TData = Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListApiKeysParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListApiKeysHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListApiKeysQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getCreateApiKeyUrl = () => {
  return `/api-keys`;
};

/**
 * It belongs to the account that you act as. Without `expiresAt` it lasts until it is revoked.
 * @summary Make an API key
 */
export const useCreateApiKeyHook = (): ((newApiKey: NewApiKey, options?: RequestInit) => Promise<CreatedApiKey>) => {
  const customFetcher = useTransport();
  return (newApiKey: NewApiKey, options?: RequestInit) => {
    return customFetcher(getCreateApiKeyUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(newApiKey),
    });
  };
};

export const getCreateApiKeyMutationKey = () => ['createApiKey'] as const;

export const useCreateApiKeyMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useCreateApiKeyHook>>>,
    TError,
    CreateApiKeyMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useCreateApiKeyHook>>>,
  TError,
  CreateApiKeyMutationVariables,
  TContext
> => {
  const mutationKey = getCreateApiKeyMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const createApiKey = useCreateApiKeyHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useCreateApiKeyHook>>>,
    CreateApiKeyMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return createApiKey(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type CreateApiKeyMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useCreateApiKeyHook>>>>;
export type CreateApiKeyMutationBody = NewApiKey;
export type CreateApiKeyMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
>;
export type CreateApiKeyMutationVariables = { data: NewApiKey };

/**
 * It belongs to the account that you act as. Without `expiresAt` it lasts until it is revoked.
 * @summary Make an API key
 */
export const useCreateApiKey = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useCreateApiKeyHook>>>,
      TError,
      CreateApiKeyMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useCreateApiKeyHook>>>,
  TError,
  CreateApiKeyMutationVariables,
  TContext
> => {
  return useMutation(useCreateApiKeyMutationOptions(options), queryClient);
};

export const getGetCurrentApiKeyUrl = () => {
  return `/me/api-key`;
};

/**
 * @summary Describe the API key that makes this call
 */
export const useGetCurrentApiKeyHook = (): ((options?: RequestInit) => Promise<ApiKey>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getGetCurrentApiKeyUrl(), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetCurrentApiKeyQueryKey = () => {
  return [`/me/api-key`] as const;
};

export const useGetCurrentApiKeyQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetCurrentApiKeyHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(options?: {
  query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetCurrentApiKeyHook>>>, TError, TData>>;
}) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetCurrentApiKeyQueryKey();

  const getCurrentApiKey = useGetCurrentApiKeyHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetCurrentApiKeyHook>>>> = ({ signal }) =>
    getCurrentApiKey({ signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetCurrentApiKeyHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetCurrentApiKeyQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetCurrentApiKeyHook>>>>;
export type GetCurrentApiKeyQueryError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>;

/** @summary Describe the API key that makes this call */
export function useGetCurrentApiKey<
  TData = Awaited<ReturnType<ReturnType<typeof useGetCurrentApiKeyHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetCurrentApiKeyHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetCurrentApiKeyHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetCurrentApiKeyHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Describe the API key that makes this call */
export function useGetCurrentApiKey<
  TData = Awaited<ReturnType<ReturnType<typeof useGetCurrentApiKeyHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetCurrentApiKeyHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetCurrentApiKeyHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetCurrentApiKeyHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Describe the API key that makes this call */
export function useGetCurrentApiKey<
  TData = Awaited<ReturnType<ReturnType<typeof useGetCurrentApiKeyHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetCurrentApiKeyHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Describe the API key that makes this call */
export function useGetCurrentApiKey<
  TData = Awaited<ReturnType<ReturnType<typeof useGetCurrentApiKeyHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetCurrentApiKeyHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetCurrentApiKeyQueryOptions(options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getRevokeApiKeyUrl = (id: string) => {
  return `/api-keys/${encodeURIComponent(String(id))}`;
};

/**
 * It stops at once, and so do the links that were made with it.
 * @summary Revoke an API key
 */
export const useRevokeApiKeyHook = (): ((id: string, options?: RequestInit) => Promise<void>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getRevokeApiKeyUrl(id), {
      ...options,
      method: 'DELETE',
    });
  };
};

export const getRevokeApiKeyMutationKey = () => ['revokeApiKey'] as const;

export const useRevokeApiKeyMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useRevokeApiKeyHook>>>,
    TError,
    RevokeApiKeyMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useRevokeApiKeyHook>>>,
  TError,
  RevokeApiKeyMutationVariables,
  TContext
> => {
  const mutationKey = getRevokeApiKeyMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const revokeApiKey = useRevokeApiKeyHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useRevokeApiKeyHook>>>,
    RevokeApiKeyMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return revokeApiKey(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type RevokeApiKeyMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useRevokeApiKeyHook>>>>;

export type RevokeApiKeyMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;
export type RevokeApiKeyMutationVariables = { id: string };

/**
 * It stops at once, and so do the links that were made with it.
 * @summary Revoke an API key
 */
export const useRevokeApiKey = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useRevokeApiKeyHook>>>,
      TError,
      RevokeApiKeyMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useRevokeApiKeyHook>>>,
  TError,
  RevokeApiKeyMutationVariables,
  TContext
> => {
  return useMutation(useRevokeApiKeyMutationOptions(options), queryClient);
};

export const getUploadFileUrl = () => {
  return `/files/upload`;
};

/**
 * Put the `path` that it answers into an asset or a contract. An upload that is not used within 24 hours is deleted. A file over a limit gets 413, with the code `too-large` or `storage-limit`. Send large files to `/files/uploads`.
 * @summary Upload a file
 */
export const useUploadFileHook = (): ((fileUpload: FileUpload, options?: RequestInit) => Promise<UploadedFile>) => {
  const customFetcher = useTransport();
  return (fileUpload: FileUpload, options?: RequestInit) => {
    const formData = toUploadForm(fileUpload);
    return customFetcher(getUploadFileUrl(), {
      ...options,
      method: 'POST',
      body: formData,
    });
  };
};

export const getUploadFileMutationKey = () => ['uploadFile'] as const;

export const useUploadFileMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooLargeResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useUploadFileHook>>>,
    TError,
    UploadFileMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useUploadFileHook>>>,
  TError,
  UploadFileMutationVariables,
  TContext
> => {
  const mutationKey = getUploadFileMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const uploadFile = useUploadFileHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useUploadFileHook>>>,
    UploadFileMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return uploadFile(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type UploadFileMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useUploadFileHook>>>>;
export type UploadFileMutationBody = FileUpload;
export type UploadFileMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooLargeResponse | FailureResponse
>;
export type UploadFileMutationVariables = { data: FileUpload };

/**
 * Put the `path` that it answers into an asset or a contract. An upload that is not used within 24 hours is deleted. A file over a limit gets 413, with the code `too-large` or `storage-limit`. Send large files to `/files/uploads`.
 * @summary Upload a file
 */
export const useUploadFile = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooLargeResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useUploadFileHook>>>,
      TError,
      UploadFileMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useUploadFileHook>>>,
  TError,
  UploadFileMutationVariables,
  TContext
> => {
  return useMutation(useUploadFileMutationOptions(options), queryClient);
};

export const getCancelUploadUrl = (id: string) => {
  return `/files/uploads/${encodeURIComponent(String(id))}`;
};

/**
 * Deletes its bytes and frees its room in the account.
 * @summary Cancel an unfinished upload
 */
export const useCancelUploadHook = (): ((id: string, options?: RequestInit) => Promise<void>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getCancelUploadUrl(id), {
      ...options,
      method: 'DELETE',
    });
  };
};

export const getCancelUploadMutationKey = () => ['cancelUpload'] as const;

export const useCancelUploadMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useCancelUploadHook>>>,
    TError,
    CancelUploadMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useCancelUploadHook>>>,
  TError,
  CancelUploadMutationVariables,
  TContext
> => {
  const mutationKey = getCancelUploadMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const cancelUpload = useCancelUploadHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useCancelUploadHook>>>,
    CancelUploadMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return cancelUpload(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type CancelUploadMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useCancelUploadHook>>>>;

export type CancelUploadMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type CancelUploadMutationVariables = { id: string };

/**
 * Deletes its bytes and frees its room in the account.
 * @summary Cancel an unfinished upload
 */
export const useCancelUpload = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useCancelUploadHook>>>,
      TError,
      CancelUploadMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useCancelUploadHook>>>,
  TError,
  CancelUploadMutationVariables,
  TContext
> => {
  return useMutation(useCancelUploadMutationOptions(options), queryClient);
};

export const getGetUploadStatusUrl = (id: string) => {
  return `/files/uploads/${encodeURIComponent(String(id))}/status`;
};

/**
 * @summary Get the state of a resumable upload
 */
export const useGetUploadStatusHook = (): ((id: string, options?: RequestInit) => Promise<ResumableUpload>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getGetUploadStatusUrl(id), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetUploadStatusQueryKey = (id: string) => {
  return [`/files/uploads/${id}/status`] as const;
};

export const useGetUploadStatusQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetUploadStatusHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetUploadStatusHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetUploadStatusQueryKey(id);

  const getUploadStatus = useGetUploadStatusHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetUploadStatusHook>>>> = ({ signal }) =>
    getUploadStatus(id, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetUploadStatusHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetUploadStatusQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetUploadStatusHook>>>>;
export type GetUploadStatusQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/** @summary Get the state of a resumable upload */
export function useGetUploadStatus<
  TData = Awaited<ReturnType<ReturnType<typeof useGetUploadStatusHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetUploadStatusHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetUploadStatusHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetUploadStatusHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the state of a resumable upload */
export function useGetUploadStatus<
  TData = Awaited<ReturnType<ReturnType<typeof useGetUploadStatusHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetUploadStatusHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetUploadStatusHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetUploadStatusHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the state of a resumable upload */
export function useGetUploadStatus<
  TData = Awaited<ReturnType<ReturnType<typeof useGetUploadStatusHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetUploadStatusHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the state of a resumable upload */
export function useGetUploadStatus<
  TData = Awaited<ReturnType<ReturnType<typeof useGetUploadStatusHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetUploadStatusHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetUploadStatusQueryOptions(id, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getFinishUploadUrl = (id: string) => {
  return `/files/uploads/${encodeURIComponent(String(id))}/finish`;
};

/**
 * Answers at once. Repeat it until `status` is `Finished`; `file` is then what `POST /files/upload` would have answered. After a 5xx the bytes are still there, and the next call tries again.
 * @summary Finish a resumable upload
 */
export const useFinishUploadHook = (): ((id: string, options?: RequestInit) => Promise<ResumableUpload>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getFinishUploadUrl(id), {
      ...options,
      method: 'POST',
    });
  };
};

export const getFinishUploadMutationKey = () => ['finishUpload'] as const;

export const useFinishUploadMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useFinishUploadHook>>>,
    TError,
    FinishUploadMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useFinishUploadHook>>>,
  TError,
  FinishUploadMutationVariables,
  TContext
> => {
  const mutationKey = getFinishUploadMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const finishUpload = useFinishUploadHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useFinishUploadHook>>>,
    FinishUploadMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return finishUpload(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type FinishUploadMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useFinishUploadHook>>>>;

export type FinishUploadMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type FinishUploadMutationVariables = { id: string };

/**
 * Answers at once. Repeat it until `status` is `Finished`; `file` is then what `POST /files/upload` would have answered. After a 5xx the bytes are still there, and the next call tries again.
 * @summary Finish a resumable upload
 */
export const useFinishUpload = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useFinishUploadHook>>>,
      TError,
      FinishUploadMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useFinishUploadHook>>>,
  TError,
  FinishUploadMutationVariables,
  TContext
> => {
  return useMutation(useFinishUploadMutationOptions(options), queryClient);
};

export const getGetStorageUsageUrl = () => {
  return `/files/usage`;
};

/**
 * @summary Get the account's use of storage
 */
export const useGetStorageUsageHook = (): ((options?: RequestInit) => Promise<StorageUsage>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getGetStorageUsageUrl(), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetStorageUsageQueryKey = () => {
  return [`/files/usage`] as const;
};

export const useGetStorageUsageQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetStorageUsageHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(options?: {
  query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetStorageUsageHook>>>, TError, TData>>;
}) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetStorageUsageQueryKey();

  const getStorageUsage = useGetStorageUsageHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetStorageUsageHook>>>> = ({ signal }) =>
    getStorageUsage({ signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetStorageUsageHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetStorageUsageQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetStorageUsageHook>>>>;
export type GetStorageUsageQueryError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>;

/** @summary Get the account's use of storage */
export function useGetStorageUsage<
  TData = Awaited<ReturnType<ReturnType<typeof useGetStorageUsageHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetStorageUsageHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetStorageUsageHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetStorageUsageHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the account's use of storage */
export function useGetStorageUsage<
  TData = Awaited<ReturnType<ReturnType<typeof useGetStorageUsageHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetStorageUsageHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetStorageUsageHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetStorageUsageHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the account's use of storage */
export function useGetStorageUsage<
  TData = Awaited<ReturnType<ReturnType<typeof useGetStorageUsageHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetStorageUsageHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the account's use of storage */
export function useGetStorageUsage<
  TData = Awaited<ReturnType<ReturnType<typeof useGetStorageUsageHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetStorageUsageHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetStorageUsageQueryOptions(options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getGetOwnedMediaLinkUrl = (mediaId: string) => {
  return `/files/media/${encodeURIComponent(String(mediaId))}`;
};

/**
 * @summary Get a link to a file of an asset that you own
 */
export const useGetOwnedMediaLinkHook = (): ((mediaId: string, options?: RequestInit) => Promise<SignedLink>) => {
  const customFetcher = useTransport();
  return (mediaId: string, options?: RequestInit) => {
    return customFetcher(getGetOwnedMediaLinkUrl(mediaId), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetOwnedMediaLinkQueryKey = (mediaId: string) => {
  return [`/files/media/${mediaId}`] as const;
};

export const useGetOwnedMediaLinkQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetOwnedMediaLinkHook>>>,
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
>(
  mediaId: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetOwnedMediaLinkHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetOwnedMediaLinkQueryKey(mediaId);

  const getOwnedMediaLink = useGetOwnedMediaLinkHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetOwnedMediaLinkHook>>>> = ({ signal }) =>
    getOwnedMediaLink(mediaId, { signal });

  return { queryKey, queryFn, enabled: mediaId !== null && mediaId !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetOwnedMediaLinkHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetOwnedMediaLinkQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useGetOwnedMediaLinkHook>>>
>;
export type GetOwnedMediaLinkQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;

/** @summary Get a link to a file of an asset that you own */
export function useGetOwnedMediaLink<
  TData = Awaited<ReturnType<ReturnType<typeof useGetOwnedMediaLinkHook>>>,
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
>(
  mediaId: string,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetOwnedMediaLinkHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetOwnedMediaLinkHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetOwnedMediaLinkHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get a link to a file of an asset that you own */
export function useGetOwnedMediaLink<
  TData = Awaited<ReturnType<ReturnType<typeof useGetOwnedMediaLinkHook>>>,
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
>(
  mediaId: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetOwnedMediaLinkHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetOwnedMediaLinkHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetOwnedMediaLinkHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get a link to a file of an asset that you own */
export function useGetOwnedMediaLink<
  TData = Awaited<ReturnType<ReturnType<typeof useGetOwnedMediaLinkHook>>>,
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
>(
  mediaId: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetOwnedMediaLinkHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get a link to a file of an asset that you own */
export function useGetOwnedMediaLink<
  TData = Awaited<ReturnType<ReturnType<typeof useGetOwnedMediaLinkHook>>>,
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
>(
  mediaId: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetOwnedMediaLinkHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetOwnedMediaLinkQueryOptions(mediaId, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getGetAssetMediaLinkUrl = (assetId: string, mediaId: string) => {
  return `/files/asset/${encodeURIComponent(String(assetId))}/media/${encodeURIComponent(String(mediaId))}`;
};

/**
 * For its owner, and for a licensee with `production` entitlement.
 * @summary Get a link to an asset's file
 */
export const useGetAssetMediaLinkHook = (): ((
  assetId: string,
  mediaId: string,
  options?: RequestInit,
) => Promise<SignedLink>) => {
  const customFetcher = useTransport();
  return (assetId: string, mediaId: string, options?: RequestInit) => {
    return customFetcher(getGetAssetMediaLinkUrl(assetId, mediaId), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetAssetMediaLinkQueryKey = (assetId: string, mediaId: string) => {
  return [`/files/asset/${assetId}/media/${mediaId}`] as const;
};

export const useGetAssetMediaLinkQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetAssetMediaLinkHook>>>,
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
>(
  assetId: string,
  mediaId: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAssetMediaLinkHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetAssetMediaLinkQueryKey(assetId, mediaId);

  const getAssetMediaLink = useGetAssetMediaLinkHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetAssetMediaLinkHook>>>> = ({ signal }) =>
    getAssetMediaLink(assetId, mediaId, { signal });

  return {
    queryKey,
    queryFn,
    enabled: assetId !== null && assetId !== undefined && mediaId !== null && mediaId !== undefined,
    ...queryOptions,
  } as UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAssetMediaLinkHook>>>, TError, TData> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };
};

export type GetAssetMediaLinkQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useGetAssetMediaLinkHook>>>
>;
export type GetAssetMediaLinkQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;

/**
 * For its owner, and for a licensee with `production` entitlement.
 * @summary Get a link to an asset's file
 */
export function useGetAssetMediaLink<
  TData = Awaited<ReturnType<ReturnType<typeof useGetAssetMediaLinkHook>>>,
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
>(
  assetId: string,
  mediaId: string,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAssetMediaLinkHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetAssetMediaLinkHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetAssetMediaLinkHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * For its owner, and for a licensee with `production` entitlement.
 * @summary Get a link to an asset's file
 */
export function useGetAssetMediaLink<
  TData = Awaited<ReturnType<ReturnType<typeof useGetAssetMediaLinkHook>>>,
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
>(
  assetId: string,
  mediaId: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAssetMediaLinkHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetAssetMediaLinkHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetAssetMediaLinkHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * For its owner, and for a licensee with `production` entitlement.
 * @summary Get a link to an asset's file
 */
export function useGetAssetMediaLink<
  TData = Awaited<ReturnType<ReturnType<typeof useGetAssetMediaLinkHook>>>,
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
>(
  assetId: string,
  mediaId: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAssetMediaLinkHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * For its owner, and for a licensee with `production` entitlement.
 * @summary Get a link to an asset's file
 */
export function useGetAssetMediaLink<
  TData = Awaited<ReturnType<ReturnType<typeof useGetAssetMediaLinkHook>>>,
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
>(
  assetId: string,
  mediaId: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAssetMediaLinkHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetAssetMediaLinkQueryOptions(assetId, mediaId, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getGetLicensedMediaLinkUrl = (licenseId: string, mediaId: string) => {
  return `/files/v2/licenses/${encodeURIComponent(String(licenseId))}/media/${encodeURIComponent(String(mediaId))}`;
};

/**
 * Needs `evaluation` or `production` entitlement. An evaluation copy is the original file.
 * @summary Get a link to a licensed file
 */
export const useGetLicensedMediaLinkHook = (): ((
  licenseId: string,
  mediaId: string,
  options?: RequestInit,
) => Promise<SignedLink>) => {
  const customFetcher = useTransport();
  return (licenseId: string, mediaId: string, options?: RequestInit) => {
    return customFetcher(getGetLicensedMediaLinkUrl(licenseId, mediaId), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetLicensedMediaLinkQueryKey = (licenseId: string, mediaId: string) => {
  return [`/files/v2/licenses/${licenseId}/media/${mediaId}`] as const;
};

export const useGetLicensedMediaLinkQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicensedMediaLinkHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  licenseId: string,
  mediaId: string,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicensedMediaLinkHook>>>, TError, TData>
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetLicensedMediaLinkQueryKey(licenseId, mediaId);

  const getLicensedMediaLink = useGetLicensedMediaLinkHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetLicensedMediaLinkHook>>>> = ({ signal }) =>
    getLicensedMediaLink(licenseId, mediaId, { signal });

  return {
    queryKey,
    queryFn,
    enabled: licenseId !== null && licenseId !== undefined && mediaId !== null && mediaId !== undefined,
    ...queryOptions,
  } as UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicensedMediaLinkHook>>>, TError, TData> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };
};

export type GetLicensedMediaLinkQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useGetLicensedMediaLinkHook>>>
>;
export type GetLicensedMediaLinkQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/**
 * Needs `evaluation` or `production` entitlement. An evaluation copy is the original file.
 * @summary Get a link to a licensed file
 */
export function useGetLicensedMediaLink<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicensedMediaLinkHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  licenseId: string,
  mediaId: string,
  options: {
    query: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicensedMediaLinkHook>>>, TError, TData>
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetLicensedMediaLinkHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetLicensedMediaLinkHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Needs `evaluation` or `production` entitlement. An evaluation copy is the original file.
 * @summary Get a link to a licensed file
 */
export function useGetLicensedMediaLink<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicensedMediaLinkHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  licenseId: string,
  mediaId: string,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicensedMediaLinkHook>>>, TError, TData>
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetLicensedMediaLinkHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetLicensedMediaLinkHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Needs `evaluation` or `production` entitlement. An evaluation copy is the original file.
 * @summary Get a link to a licensed file
 */
export function useGetLicensedMediaLink<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicensedMediaLinkHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  licenseId: string,
  mediaId: string,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicensedMediaLinkHook>>>, TError, TData>
    >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Needs `evaluation` or `production` entitlement. An evaluation copy is the original file.
 * @summary Get a link to a licensed file
 */
export function useGetLicensedMediaLink<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicensedMediaLinkHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  licenseId: string,
  mediaId: string,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicensedMediaLinkHook>>>, TError, TData>
    >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetLicensedMediaLinkQueryOptions(licenseId, mediaId, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getPrepareDownloadUrl = () => {
  return `/files/multi/prepare`;
};

/**
 * It holds the licensed version of each asset's files, the credits and the terms. Every asset needs `evaluation` or `production` entitlement. A download holds up to 10,000 files and 50 GB, and is kept for 24 hours.
 * @summary Start packing licensed assets into a ZIP
 */
export const usePrepareDownloadHook = (): ((
  downloadRequest: DownloadRequest,
  options?: RequestInit,
) => Promise<PreparedDownload>) => {
  const customFetcher = useTransport();
  return (downloadRequest: DownloadRequest, options?: RequestInit) => {
    return customFetcher(getPrepareDownloadUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(downloadRequest),
    });
  };
};

export const getPrepareDownloadMutationKey = () => ['prepareDownload'] as const;

export const usePrepareDownloadMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | TooLargeResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof usePrepareDownloadHook>>>,
    TError,
    PrepareDownloadMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof usePrepareDownloadHook>>>,
  TError,
  PrepareDownloadMutationVariables,
  TContext
> => {
  const mutationKey = getPrepareDownloadMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const prepareDownload = usePrepareDownloadHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof usePrepareDownloadHook>>>,
    PrepareDownloadMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return prepareDownload(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type PrepareDownloadMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof usePrepareDownloadHook>>>>;
export type PrepareDownloadMutationBody = DownloadRequest;
export type PrepareDownloadMutationError = ErrorType<
  | BadRequestResponse
  | UnauthorizedResponse
  | ForbiddenResponse
  | NotFoundResponse
  | ConflictResponse
  | TooLargeResponse
  | FailureResponse
>;
export type PrepareDownloadMutationVariables = { data: DownloadRequest };

/**
 * It holds the licensed version of each asset's files, the credits and the terms. Every asset needs `evaluation` or `production` entitlement. A download holds up to 10,000 files and 50 GB, and is kept for 24 hours.
 * @summary Start packing licensed assets into a ZIP
 */
export const usePrepareDownload = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | TooLargeResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof usePrepareDownloadHook>>>,
      TError,
      PrepareDownloadMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof usePrepareDownloadHook>>>,
  TError,
  PrepareDownloadMutationVariables,
  TContext
> => {
  return useMutation(usePrepareDownloadMutationOptions(options), queryClient);
};

export const getGetPreparedDownloadUrl = (id: string) => {
  return `/files/multi/${encodeURIComponent(String(id))}`;
};

/**
 * @summary Get the progress of a download
 */
export const useGetPreparedDownloadHook = (): ((id: string, options?: RequestInit) => Promise<PreparedDownload>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getGetPreparedDownloadUrl(id), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetPreparedDownloadQueryKey = (id: string) => {
  return [`/files/multi/${id}`] as const;
};

export const useGetPreparedDownloadQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetPreparedDownloadQueryKey(id);

  const getPreparedDownload = useGetPreparedDownloadHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadHook>>>> = ({ signal }) =>
    getPreparedDownload(id, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetPreparedDownloadQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadHook>>>
>;
export type GetPreparedDownloadQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/** @summary Get the progress of a download */
export function useGetPreparedDownload<
  TData = Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the progress of a download */
export function useGetPreparedDownload<
  TData = Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadHook>>>, TError, TData>
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the progress of a download */
export function useGetPreparedDownload<
  TData = Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the progress of a download */
export function useGetPreparedDownload<
  TData = Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetPreparedDownloadQueryOptions(id, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getGetPreparedDownloadLinkUrl = (id: string) => {
  return `/files/multi/${encodeURIComponent(String(id))}/download`;
};

/**
 * Entitlement to every asset in it is checked now, and again when the link is used. One that is not Ready gets 409.
 * @summary Get a link to a download that is Ready
 */
export const useGetPreparedDownloadLinkHook = (): ((id: string, options?: RequestInit) => Promise<SignedLink>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getGetPreparedDownloadLinkUrl(id), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetPreparedDownloadLinkQueryKey = (id: string) => {
  return [`/files/multi/${id}/download`] as const;
};

export const useGetPreparedDownloadLinkQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadLinkHook>>>,
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadLinkHook>>>, TError, TData>
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetPreparedDownloadLinkQueryKey(id);

  const getPreparedDownloadLink = useGetPreparedDownloadLinkHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadLinkHook>>>> = ({ signal }) =>
    getPreparedDownloadLink(id, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadLinkHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetPreparedDownloadLinkQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadLinkHook>>>
>;
export type GetPreparedDownloadLinkQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;

/**
 * Entitlement to every asset in it is checked now, and again when the link is used. One that is not Ready gets 409.
 * @summary Get a link to a download that is Ready
 */
export function useGetPreparedDownloadLink<
  TData = Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadLinkHook>>>,
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
>(
  id: string,
  options: {
    query: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadLinkHook>>>, TError, TData>
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadLinkHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadLinkHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Entitlement to every asset in it is checked now, and again when the link is used. One that is not Ready gets 409.
 * @summary Get a link to a download that is Ready
 */
export function useGetPreparedDownloadLink<
  TData = Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadLinkHook>>>,
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadLinkHook>>>, TError, TData>
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadLinkHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadLinkHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Entitlement to every asset in it is checked now, and again when the link is used. One that is not Ready gets 409.
 * @summary Get a link to a download that is Ready
 */
export function useGetPreparedDownloadLink<
  TData = Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadLinkHook>>>,
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadLinkHook>>>, TError, TData>
    >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Entitlement to every asset in it is checked now, and again when the link is used. One that is not Ready gets 409.
 * @summary Get a link to a download that is Ready
 */
export function useGetPreparedDownloadLink<
  TData = Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadLinkHook>>>,
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetPreparedDownloadLinkHook>>>, TError, TData>
    >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetPreparedDownloadLinkQueryOptions(id, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getGetEmbeddedMetadataUrl = (params: GetEmbeddedMetadataParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/files/metadata?${stringifiedParams}` : `/files/metadata`;
};

/**
 * Its title, description, keywords and credit, from XMP or IPTC. The file is scanned first, so this answers 503 while the scanner is away.
 * @summary Read the captions in an uploaded picture
 */
export const useGetEmbeddedMetadataHook = (): ((
  params: GetEmbeddedMetadataParams,
  options?: RequestInit,
) => Promise<EmbeddedMetadata>) => {
  const customFetcher = useTransport();
  return (params: GetEmbeddedMetadataParams, options?: RequestInit) => {
    return customFetcher(getGetEmbeddedMetadataUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetEmbeddedMetadataQueryKey = (params?: GetEmbeddedMetadataParams) => {
  return [`/files/metadata`, ...(params ? [params] : [])] as const;
};

export const useGetEmbeddedMetadataQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetEmbeddedMetadataHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: GetEmbeddedMetadataParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetEmbeddedMetadataHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetEmbeddedMetadataQueryKey(params);

  const getEmbeddedMetadata = useGetEmbeddedMetadataHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetEmbeddedMetadataHook>>>> = ({ signal }) =>
    getEmbeddedMetadata(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetEmbeddedMetadataHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetEmbeddedMetadataQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useGetEmbeddedMetadataHook>>>
>;
export type GetEmbeddedMetadataQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/**
 * Its title, description, keywords and credit, from XMP or IPTC. The file is scanned first, so this answers 503 while the scanner is away.
 * @summary Read the captions in an uploaded picture
 */
export function useGetEmbeddedMetadata<
  TData = Awaited<ReturnType<ReturnType<typeof useGetEmbeddedMetadataHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: GetEmbeddedMetadataParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetEmbeddedMetadataHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetEmbeddedMetadataHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetEmbeddedMetadataHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Its title, description, keywords and credit, from XMP or IPTC. The file is scanned first, so this answers 503 while the scanner is away.
 * @summary Read the captions in an uploaded picture
 */
export function useGetEmbeddedMetadata<
  TData = Awaited<ReturnType<ReturnType<typeof useGetEmbeddedMetadataHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: GetEmbeddedMetadataParams,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetEmbeddedMetadataHook>>>, TError, TData>
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetEmbeddedMetadataHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetEmbeddedMetadataHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Its title, description, keywords and credit, from XMP or IPTC. The file is scanned first, so this answers 503 while the scanner is away.
 * @summary Read the captions in an uploaded picture
 */
export function useGetEmbeddedMetadata<
  TData = Awaited<ReturnType<ReturnType<typeof useGetEmbeddedMetadataHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: GetEmbeddedMetadataParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetEmbeddedMetadataHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Its title, description, keywords and credit, from XMP or IPTC. The file is scanned first, so this answers 503 while the scanner is away.
 * @summary Read the captions in an uploaded picture
 */
export function useGetEmbeddedMetadata<
  TData = Awaited<ReturnType<ReturnType<typeof useGetEmbeddedMetadataHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: GetEmbeddedMetadataParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetEmbeddedMetadataHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetEmbeddedMetadataQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getListArchiveEntriesUrl = (assetId: string, mediaId: string) => {
  return `/files/asset/${encodeURIComponent(String(assetId))}/media/${encodeURIComponent(String(mediaId))}/entries`;
};

/**
 * For whoever may see the asset.
 * @summary List the files in a ZIP
 */
export const useListArchiveEntriesHook = (): ((
  assetId: string,
  mediaId: string,
  options?: RequestInit,
) => Promise<ArchiveEntryList>) => {
  const customFetcher = useTransport();
  return (assetId: string, mediaId: string, options?: RequestInit) => {
    return customFetcher(getListArchiveEntriesUrl(assetId, mediaId), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListArchiveEntriesQueryKey = (assetId: string, mediaId: string) => {
  return [`/files/asset/${assetId}/media/${mediaId}/entries`] as const;
};

export const useListArchiveEntriesQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListArchiveEntriesHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  assetId: string,
  mediaId: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListArchiveEntriesHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListArchiveEntriesQueryKey(assetId, mediaId);

  const listArchiveEntries = useListArchiveEntriesHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListArchiveEntriesHook>>>> = ({ signal }) =>
    listArchiveEntries(assetId, mediaId, { signal });

  return {
    queryKey,
    queryFn,
    enabled: assetId !== null && assetId !== undefined && mediaId !== null && mediaId !== undefined,
    ...queryOptions,
  } as UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListArchiveEntriesHook>>>, TError, TData> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };
};

export type ListArchiveEntriesQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListArchiveEntriesHook>>>
>;
export type ListArchiveEntriesQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/**
 * For whoever may see the asset.
 * @summary List the files in a ZIP
 */
export function useListArchiveEntries<
  TData = Awaited<ReturnType<ReturnType<typeof useListArchiveEntriesHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  assetId: string,
  mediaId: string,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListArchiveEntriesHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListArchiveEntriesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListArchiveEntriesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * For whoever may see the asset.
 * @summary List the files in a ZIP
 */
export function useListArchiveEntries<
  TData = Awaited<ReturnType<ReturnType<typeof useListArchiveEntriesHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  assetId: string,
  mediaId: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListArchiveEntriesHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListArchiveEntriesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListArchiveEntriesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * For whoever may see the asset.
 * @summary List the files in a ZIP
 */
export function useListArchiveEntries<
  TData = Awaited<ReturnType<ReturnType<typeof useListArchiveEntriesHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  assetId: string,
  mediaId: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListArchiveEntriesHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * For whoever may see the asset.
 * @summary List the files in a ZIP
 */
export function useListArchiveEntries<
  TData = Awaited<ReturnType<ReturnType<typeof useListArchiveEntriesHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  assetId: string,
  mediaId: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListArchiveEntriesHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListArchiveEntriesQueryOptions(assetId, mediaId, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getSetAssetUrl = () => {
  return `/assets/set`;
};

/**
 * Creates when `id` is absent or new. The asset is Pending while its files are checked, then Published or Rejected. Others see it once it is both Published and Public.
 * @summary Create or update an asset
 */
export const useSetAssetHook = (): ((assetInput: AssetInput, options?: RequestInit) => Promise<Asset>) => {
  const customFetcher = useTransport();
  return (assetInput: AssetInput, options?: RequestInit) => {
    return customFetcher(getSetAssetUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(assetInput),
    });
  };
};

export const getSetAssetMutationKey = () => ['setAsset'] as const;

export const useSetAssetMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useSetAssetHook>>>,
    TError,
    SetAssetMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useSetAssetHook>>>,
  TError,
  SetAssetMutationVariables,
  TContext
> => {
  const mutationKey = getSetAssetMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const setAsset = useSetAssetHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useSetAssetHook>>>,
    SetAssetMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return setAsset(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type SetAssetMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useSetAssetHook>>>>;
export type SetAssetMutationBody = AssetInput;
export type SetAssetMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type SetAssetMutationVariables = { data: AssetInput };

/**
 * Creates when `id` is absent or new. The asset is Pending while its files are checked, then Published or Rejected. Others see it once it is both Published and Public.
 * @summary Create or update an asset
 */
export const useSetAsset = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useSetAssetHook>>>,
      TError,
      SetAssetMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useSetAssetHook>>>,
  TError,
  SetAssetMutationVariables,
  TContext
> => {
  return useMutation(useSetAssetMutationOptions(options), queryClient);
};

export const getLookupAssetsUrl = () => {
  return `/assets/lookup`;
};

/**
 * Lets an uploader skip what is already here.
 * @summary Find your assets by the hashes of their files
 */
export const useLookupAssetsHook = (): ((
  assetLookup: AssetLookup,
  options?: RequestInit,
) => Promise<AssetLookupResult>) => {
  const customFetcher = useTransport();
  return (assetLookup: AssetLookup, options?: RequestInit) => {
    return customFetcher(getLookupAssetsUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(assetLookup),
    });
  };
};

export const getLookupAssetsQueryKey = (assetLookup?: AssetLookup) => {
  return ['POST', `/assets/lookup`, assetLookup] as const;
};

export const useLookupAssetsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useLookupAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  assetLookup: AssetLookup,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useLookupAssetsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getLookupAssetsQueryKey(assetLookup);

  const lookupAssets = useLookupAssetsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useLookupAssetsHook>>>> = ({ signal }) =>
    lookupAssets(assetLookup, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useLookupAssetsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type LookupAssetsQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useLookupAssetsHook>>>>;
export type LookupAssetsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/**
 * Lets an uploader skip what is already here.
 * @summary Find your assets by the hashes of their files
 */
export function useLookupAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useLookupAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  assetLookup: AssetLookup,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useLookupAssetsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useLookupAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useLookupAssetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Lets an uploader skip what is already here.
 * @summary Find your assets by the hashes of their files
 */
export function useLookupAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useLookupAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  assetLookup: AssetLookup,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useLookupAssetsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useLookupAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useLookupAssetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Lets an uploader skip what is already here.
 * @summary Find your assets by the hashes of their files
 */
export function useLookupAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useLookupAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  assetLookup: AssetLookup,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useLookupAssetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Lets an uploader skip what is already here.
 * @summary Find your assets by the hashes of their files
 */
export function useLookupAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useLookupAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  assetLookup: AssetLookup,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useLookupAssetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useLookupAssetsQueryOptions(assetLookup, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getGetAssetUrl = (id: string) => {
  return `/assets/${encodeURIComponent(String(id))}`;
};

/**
 * @summary Get an asset
 */
export const useGetAssetHook = (): ((id: string, options?: RequestInit) => Promise<Asset>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getGetAssetUrl(id), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetAssetQueryKey = (id: string) => {
  return [`/assets/${id}`] as const;
};

export const useGetAssetQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetAssetHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAssetHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetAssetQueryKey(id);

  const getAsset = useGetAssetHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetAssetHook>>>> = ({ signal }) =>
    getAsset(id, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetAssetHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetAssetQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetAssetHook>>>>;
export type GetAssetQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/** @summary Get an asset */
export function useGetAsset<
  TData = Awaited<ReturnType<ReturnType<typeof useGetAssetHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAssetHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetAssetHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetAssetHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get an asset */
export function useGetAsset<
  TData = Awaited<ReturnType<ReturnType<typeof useGetAssetHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAssetHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetAssetHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetAssetHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get an asset */
export function useGetAsset<
  TData = Awaited<ReturnType<ReturnType<typeof useGetAssetHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAssetHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get an asset */
export function useGetAsset<
  TData = Awaited<ReturnType<ReturnType<typeof useGetAssetHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAssetHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetAssetQueryOptions(id, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getSetAssetVisibilityUrl = (id: string) => {
  return `/assets/${encodeURIComponent(String(id))}/visibility`;
};

/**
 * Making it Private stops new requests. Its licensees keep what they were granted.
 * @summary Make a Published asset Public or Private
 */
export const useSetAssetVisibilityHook = (): ((
  id: string,
  visibilityInput: VisibilityInput,
  options?: RequestInit,
) => Promise<Asset>) => {
  const customFetcher = useTransport();
  return (id: string, visibilityInput: VisibilityInput, options?: RequestInit) => {
    return customFetcher(getSetAssetVisibilityUrl(id), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(visibilityInput),
    });
  };
};

export const getSetAssetVisibilityMutationKey = () => ['setAssetVisibility'] as const;

export const useSetAssetVisibilityMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useSetAssetVisibilityHook>>>,
    TError,
    SetAssetVisibilityMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useSetAssetVisibilityHook>>>,
  TError,
  SetAssetVisibilityMutationVariables,
  TContext
> => {
  const mutationKey = getSetAssetVisibilityMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const setAssetVisibility = useSetAssetVisibilityHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useSetAssetVisibilityHook>>>,
    SetAssetVisibilityMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return setAssetVisibility(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type SetAssetVisibilityMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useSetAssetVisibilityHook>>>
>;
export type SetAssetVisibilityMutationBody = VisibilityInput;
export type SetAssetVisibilityMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type SetAssetVisibilityMutationVariables = { id: string; data: VisibilityInput };

/**
 * Making it Private stops new requests. Its licensees keep what they were granted.
 * @summary Make a Published asset Public or Private
 */
export const useSetAssetVisibility = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useSetAssetVisibilityHook>>>,
      TError,
      SetAssetVisibilityMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useSetAssetVisibilityHook>>>,
  TError,
  SetAssetVisibilityMutationVariables,
  TContext
> => {
  return useMutation(useSetAssetVisibilityMutationOptions(options), queryClient);
};

export const getListAssetsUrl = (params?: ListAssetsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/assets/list?${stringifiedParams}` : `/assets/list`;
};

/**
 * @summary List the marketplace, newest first
 */
export const useListAssetsHook = (): ((params?: ListAssetsParams, options?: RequestInit) => Promise<AssetList>) => {
  const customFetcher = useTransport();
  return (params?: ListAssetsParams, options?: RequestInit) => {
    return customFetcher(getListAssetsUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListAssetsInfiniteQueryKey = (params?: ListAssetsParams) => {
  return ['infinite', `/assets/list`, ...(params ? [params] : [])] as const;
};

export const getListAssetsQueryKey = (params?: ListAssetsParams) => {
  return [`/assets/list`, ...(params ? [params] : [])] as const;
};

export const useListAssetsInfiniteQueryOptions = <
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>, ListAssetsParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetsParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListAssetsInfiniteQueryKey(params);

  const listAssets = useListAssetsHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>,
    QueryKey,
    ListAssetsParams['lastId']
  > = ({ signal, pageParam }) => listAssets({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>,
    TError,
    TData,
    QueryKey,
    ListAssetsParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListAssetsInfiniteQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>>;
export type ListAssetsInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the marketplace, newest first */
export function useListAssetsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>, ListAssetsParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListAssetsParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetsParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the marketplace, newest first */
export function useListAssetsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>, ListAssetsParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetsParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the marketplace, newest first */
export function useListAssetsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>, ListAssetsParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the marketplace, newest first */
export function useListAssetsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>, ListAssetsParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListAssetsInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListAssetsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListAssetsQueryKey(params);

  const listAssets = useListAssetsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>> = ({ signal }) =>
    listAssets(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListAssetsQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>>;
export type ListAssetsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the marketplace, newest first */
export function useListAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListAssetsParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the marketplace, newest first */
export function useListAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the marketplace, newest first */
export function useListAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the marketplace, newest first */
export function useListAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListAssetsQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getListAssetsByIdsUrl = (params: ListAssetsByIdsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/assets/all?${stringifiedParams}` : `/assets/all`;
};

/**
 * Answers in the order asked. An asset that does not exist, or that you may not see, is left out.
 * @summary Get several assets at once
 */
export const useListAssetsByIdsHook = (): ((
  params: ListAssetsByIdsParams,
  options?: RequestInit,
) => Promise<AssetList>) => {
  const customFetcher = useTransport();
  return (params: ListAssetsByIdsParams, options?: RequestInit) => {
    return customFetcher(getListAssetsByIdsUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListAssetsByIdsQueryKey = (params?: ListAssetsByIdsParams) => {
  return [`/assets/all`, ...(params ? [params] : [])] as const;
};

export const useListAssetsByIdsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetsByIdsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: ListAssetsByIdsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetsByIdsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListAssetsByIdsQueryKey(params);

  const listAssetsByIds = useListAssetsByIdsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListAssetsByIdsHook>>>> = ({ signal }) =>
    listAssetsByIds(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListAssetsByIdsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListAssetsByIdsQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListAssetsByIdsHook>>>>;
export type ListAssetsByIdsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/**
 * Answers in the order asked. An asset that does not exist, or that you may not see, is left out.
 * @summary Get several assets at once
 */
export function useListAssetsByIds<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetsByIdsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: ListAssetsByIdsParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetsByIdsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetsByIdsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetsByIdsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Answers in the order asked. An asset that does not exist, or that you may not see, is left out.
 * @summary Get several assets at once
 */
export function useListAssetsByIds<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetsByIdsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: ListAssetsByIdsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetsByIdsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetsByIdsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetsByIdsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Answers in the order asked. An asset that does not exist, or that you may not see, is left out.
 * @summary Get several assets at once
 */
export function useListAssetsByIds<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetsByIdsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: ListAssetsByIdsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetsByIdsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Answers in the order asked. An asset that does not exist, or that you may not see, is left out.
 * @summary Get several assets at once
 */
export function useListAssetsByIds<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetsByIdsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: ListAssetsByIdsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetsByIdsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListAssetsByIdsQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getSearchAssetsUrl = (params?: SearchAssetsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ['useCase', 'useCases', 'type', 'types', 'owners', 'propertyNames'];

    if (Array.isArray(value) && explodeParameters.includes(key)) {
      value.forEach((v) => {
        normalizedParams.append(key, v === null ? 'null' : String(v));
      });
      return;
    }

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/assets/search/list?${stringifiedParams}` : `/assets/search/list`;
};

/**
 * Finds Published, Public assets, 12 to a page by default.
 * @summary Search the marketplace
 */
export const useSearchAssetsHook = (): ((params?: SearchAssetsParams, options?: RequestInit) => Promise<AssetList>) => {
  const customFetcher = useTransport();
  return (params?: SearchAssetsParams, options?: RequestInit) => {
    return customFetcher(getSearchAssetsUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getSearchAssetsInfiniteQueryKey = (params?: SearchAssetsParams) => {
  return ['infinite', `/assets/search/list`, ...(params ? [params] : [])] as const;
};

export const getSearchAssetsQueryKey = (params?: SearchAssetsParams) => {
  return [`/assets/search/list`, ...(params ? [params] : [])] as const;
};

export const useSearchAssetsInfiniteQueryOptions = <
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>, SearchAssetsParams['lastId']>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params?: SearchAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        SearchAssetsParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getSearchAssetsInfiniteQueryKey(params);

  const searchAssets = useSearchAssetsHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>,
    QueryKey,
    SearchAssetsParams['lastId']
  > = ({ signal, pageParam }) => searchAssets({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>,
    TError,
    TData,
    QueryKey,
    SearchAssetsParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type SearchAssetsInfiniteQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>>;
export type SearchAssetsInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/**
 * Finds Published, Public assets, 12 to a page by default.
 * @summary Search the marketplace
 */
export function useSearchAssetsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>, SearchAssetsParams['lastId']>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params: undefined | SearchAssetsParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        SearchAssetsParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Finds Published, Public assets, 12 to a page by default.
 * @summary Search the marketplace
 */
export function useSearchAssetsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>, SearchAssetsParams['lastId']>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params?: SearchAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        SearchAssetsParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Finds Published, Public assets, 12 to a page by default.
 * @summary Search the marketplace
 */
export function useSearchAssetsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>, SearchAssetsParams['lastId']>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params?: SearchAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        SearchAssetsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Finds Published, Public assets, 12 to a page by default.
 * @summary Search the marketplace
 */
export function useSearchAssetsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>, SearchAssetsParams['lastId']>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params?: SearchAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        SearchAssetsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useSearchAssetsInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useSearchAssetsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params?: SearchAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getSearchAssetsQueryKey(params);

  const searchAssets = useSearchAssetsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>> = ({ signal }) =>
    searchAssets(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type SearchAssetsQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>>;
export type SearchAssetsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/**
 * Finds Published, Public assets, 12 to a page by default.
 * @summary Search the marketplace
 */
export function useSearchAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params: undefined | SearchAssetsParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Finds Published, Public assets, 12 to a page by default.
 * @summary Search the marketplace
 */
export function useSearchAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params?: SearchAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Finds Published, Public assets, 12 to a page by default.
 * @summary Search the marketplace
 */
export function useSearchAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params?: SearchAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Finds Published, Public assets, 12 to a page by default.
 * @summary Search the marketplace
 */
export function useSearchAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params?: SearchAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchAssetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useSearchAssetsQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getSearchProjectAssetsUrl = (params?: SearchProjectAssetsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ['useCase', 'useCases', 'type', 'types', 'owners', 'propertyNames'];

    if (Array.isArray(value) && explodeParameters.includes(key)) {
      value.forEach((v) => {
        normalizedParams.append(key, v === null ? 'null' : String(v));
      });
      return;
    }

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/assets/search/project?${stringifiedParams}` : `/assets/search/project`;
};

/**
 * The marketplace without your own assets, 100 to a page by default.
 * @summary Search for assets to add to a project
 */
export const useSearchProjectAssetsHook = (): ((
  params?: SearchProjectAssetsParams,
  options?: RequestInit,
) => Promise<AssetList>) => {
  const customFetcher = useTransport();
  return (params?: SearchProjectAssetsParams, options?: RequestInit) => {
    return customFetcher(getSearchProjectAssetsUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getSearchProjectAssetsInfiniteQueryKey = (params?: SearchProjectAssetsParams) => {
  return ['infinite', `/assets/search/project`, ...(params ? [params] : [])] as const;
};

export const getSearchProjectAssetsQueryKey = (params?: SearchProjectAssetsParams) => {
  return [`/assets/search/project`, ...(params ? [params] : [])] as const;
};

export const useSearchProjectAssetsInfiniteQueryOptions = <
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
    SearchProjectAssetsParams['lastId']
  >,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params?: SearchProjectAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        SearchProjectAssetsParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getSearchProjectAssetsInfiniteQueryKey(params);

  const searchProjectAssets = useSearchProjectAssetsHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
    QueryKey,
    SearchProjectAssetsParams['lastId']
  > = ({ signal, pageParam }) =>
    searchProjectAssets({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
    TError,
    TData,
    QueryKey,
    SearchProjectAssetsParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type SearchProjectAssetsInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>
>;
export type SearchProjectAssetsInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/**
 * The marketplace without your own assets, 100 to a page by default.
 * @summary Search for assets to add to a project
 */
export function useSearchProjectAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
    SearchProjectAssetsParams['lastId']
  >,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params: undefined | SearchProjectAssetsParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        SearchProjectAssetsParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * The marketplace without your own assets, 100 to a page by default.
 * @summary Search for assets to add to a project
 */
export function useSearchProjectAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
    SearchProjectAssetsParams['lastId']
  >,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params?: SearchProjectAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        SearchProjectAssetsParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * The marketplace without your own assets, 100 to a page by default.
 * @summary Search for assets to add to a project
 */
export function useSearchProjectAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
    SearchProjectAssetsParams['lastId']
  >,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params?: SearchProjectAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        SearchProjectAssetsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * The marketplace without your own assets, 100 to a page by default.
 * @summary Search for assets to add to a project
 */
export function useSearchProjectAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
    SearchProjectAssetsParams['lastId']
  >,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params?: SearchProjectAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        SearchProjectAssetsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useSearchProjectAssetsInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useSearchProjectAssetsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params?: SearchProjectAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getSearchProjectAssetsQueryKey(params);

  const searchProjectAssets = useSearchProjectAssetsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>> = ({ signal }) =>
    searchProjectAssets(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type SearchProjectAssetsQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>
>;
export type SearchProjectAssetsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/**
 * The marketplace without your own assets, 100 to a page by default.
 * @summary Search for assets to add to a project
 */
export function useSearchProjectAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params: undefined | SearchProjectAssetsParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * The marketplace without your own assets, 100 to a page by default.
 * @summary Search for assets to add to a project
 */
export function useSearchProjectAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params?: SearchProjectAssetsParams,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>, TError, TData>
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * The marketplace without your own assets, 100 to a page by default.
 * @summary Search for assets to add to a project
 */
export function useSearchProjectAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params?: SearchProjectAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * The marketplace without your own assets, 100 to a page by default.
 * @summary Search for assets to add to a project
 */
export function useSearchProjectAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params?: SearchProjectAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchProjectAssetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useSearchProjectAssetsQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getSearchOwnedAssetsUrl = (params?: SearchOwnedAssetsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ['useCase', 'useCases', 'type', 'types', 'owners', 'propertyNames'];

    if (Array.isArray(value) && explodeParameters.includes(key)) {
      value.forEach((v) => {
        normalizedParams.append(key, v === null ? 'null' : String(v));
      });
      return;
    }

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/assets/search/owned?${stringifiedParams}` : `/assets/search/owned`;
};

/**
 * @summary Search the assets that you own
 */
export const useSearchOwnedAssetsHook = (): ((
  params?: SearchOwnedAssetsParams,
  options?: RequestInit,
) => Promise<AssetList>) => {
  const customFetcher = useTransport();
  return (params?: SearchOwnedAssetsParams, options?: RequestInit) => {
    return customFetcher(getSearchOwnedAssetsUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getSearchOwnedAssetsInfiniteQueryKey = (params?: SearchOwnedAssetsParams) => {
  return ['infinite', `/assets/search/owned`, ...(params ? [params] : [])] as const;
};

export const getSearchOwnedAssetsQueryKey = (params?: SearchOwnedAssetsParams) => {
  return [`/assets/search/owned`, ...(params ? [params] : [])] as const;
};

export const useSearchOwnedAssetsInfiniteQueryOptions = <
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
    SearchOwnedAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: SearchOwnedAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        SearchOwnedAssetsParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getSearchOwnedAssetsInfiniteQueryKey(params);

  const searchOwnedAssets = useSearchOwnedAssetsHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
    QueryKey,
    SearchOwnedAssetsParams['lastId']
  > = ({ signal, pageParam }) => searchOwnedAssets({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
    TError,
    TData,
    QueryKey,
    SearchOwnedAssetsParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type SearchOwnedAssetsInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>
>;
export type SearchOwnedAssetsInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary Search the assets that you own */
export function useSearchOwnedAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
    SearchOwnedAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | SearchOwnedAssetsParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        SearchOwnedAssetsParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Search the assets that you own */
export function useSearchOwnedAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
    SearchOwnedAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: SearchOwnedAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        SearchOwnedAssetsParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Search the assets that you own */
export function useSearchOwnedAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
    SearchOwnedAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: SearchOwnedAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        SearchOwnedAssetsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Search the assets that you own */
export function useSearchOwnedAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
    SearchOwnedAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: SearchOwnedAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        SearchOwnedAssetsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useSearchOwnedAssetsInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useSearchOwnedAssetsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: SearchOwnedAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getSearchOwnedAssetsQueryKey(params);

  const searchOwnedAssets = useSearchOwnedAssetsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>> = ({ signal }) =>
    searchOwnedAssets(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type SearchOwnedAssetsQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>
>;
export type SearchOwnedAssetsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary Search the assets that you own */
export function useSearchOwnedAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | SearchOwnedAssetsParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Search the assets that you own */
export function useSearchOwnedAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: SearchOwnedAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Search the assets that you own */
export function useSearchOwnedAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: SearchOwnedAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Search the assets that you own */
export function useSearchOwnedAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: SearchOwnedAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchOwnedAssetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useSearchOwnedAssetsQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getListAssetOwnersUrl = (params?: ListAssetOwnersParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/assets/search/owners?${stringifiedParams}` : `/assets/search/owners`;
};

/**
 * @summary List the owners of Public assets
 */
export const useListAssetOwnersHook = (): ((
  params?: ListAssetOwnersParams,
  options?: RequestInit,
) => Promise<OwnerOptionList>) => {
  const customFetcher = useTransport();
  return (params?: ListAssetOwnersParams, options?: RequestInit) => {
    return customFetcher(getListAssetOwnersUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListAssetOwnersInfiniteQueryKey = (params?: ListAssetOwnersParams) => {
  return ['infinite', `/assets/search/owners`, ...(params ? [params] : [])] as const;
};

export const getListAssetOwnersQueryKey = (params?: ListAssetOwnersParams) => {
  return [`/assets/search/owners`, ...(params ? [params] : [])] as const;
};

export const useListAssetOwnersInfiniteQueryOptions = <
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>, ListAssetOwnersParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetOwnersParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetOwnersParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListAssetOwnersInfiniteQueryKey(params);

  const listAssetOwners = useListAssetOwnersHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>,
    QueryKey,
    ListAssetOwnersParams['lastId']
  > = ({ signal, pageParam }) => listAssetOwners({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>,
    TError,
    TData,
    QueryKey,
    ListAssetOwnersParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListAssetOwnersInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>
>;
export type ListAssetOwnersInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the owners of Public assets */
export function useListAssetOwnersInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>, ListAssetOwnersParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListAssetOwnersParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetOwnersParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the owners of Public assets */
export function useListAssetOwnersInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>, ListAssetOwnersParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetOwnersParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetOwnersParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the owners of Public assets */
export function useListAssetOwnersInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>, ListAssetOwnersParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetOwnersParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetOwnersParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the owners of Public assets */
export function useListAssetOwnersInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>, ListAssetOwnersParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetOwnersParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetOwnersParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListAssetOwnersInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListAssetOwnersQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetOwnersParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListAssetOwnersQueryKey(params);

  const listAssetOwners = useListAssetOwnersHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>> = ({ signal }) =>
    listAssetOwners(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListAssetOwnersQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>>;
export type ListAssetOwnersQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the owners of Public assets */
export function useListAssetOwners<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListAssetOwnersParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the owners of Public assets */
export function useListAssetOwners<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetOwnersParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the owners of Public assets */
export function useListAssetOwners<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetOwnersParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the owners of Public assets */
export function useListAssetOwners<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetOwnersParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetOwnersHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListAssetOwnersQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getListAssetPropertiesUrl = (params?: ListAssetPropertiesParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/assets/search/properties?${stringifiedParams}` : `/assets/search/properties`;
};

/**
 * Those that hold an asset of the marketplace, or one of yours.
 * @summary List the properties to filter by
 */
export const useListAssetPropertiesHook = (): ((
  params?: ListAssetPropertiesParams,
  options?: RequestInit,
) => Promise<PropertyOptionList>) => {
  const customFetcher = useTransport();
  return (params?: ListAssetPropertiesParams, options?: RequestInit) => {
    return customFetcher(getListAssetPropertiesUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListAssetPropertiesInfiniteQueryKey = (params?: ListAssetPropertiesParams) => {
  return ['infinite', `/assets/search/properties`, ...(params ? [params] : [])] as const;
};

export const getListAssetPropertiesQueryKey = (params?: ListAssetPropertiesParams) => {
  return [`/assets/search/properties`, ...(params ? [params] : [])] as const;
};

export const useListAssetPropertiesInfiniteQueryOptions = <
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
    ListAssetPropertiesParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetPropertiesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetPropertiesParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListAssetPropertiesInfiniteQueryKey(params);

  const listAssetProperties = useListAssetPropertiesHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
    QueryKey,
    ListAssetPropertiesParams['lastId']
  > = ({ signal, pageParam }) =>
    listAssetProperties({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
    TError,
    TData,
    QueryKey,
    ListAssetPropertiesParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListAssetPropertiesInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>
>;
export type ListAssetPropertiesInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/**
 * Those that hold an asset of the marketplace, or one of yours.
 * @summary List the properties to filter by
 */
export function useListAssetPropertiesInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
    ListAssetPropertiesParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListAssetPropertiesParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetPropertiesParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Those that hold an asset of the marketplace, or one of yours.
 * @summary List the properties to filter by
 */
export function useListAssetPropertiesInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
    ListAssetPropertiesParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetPropertiesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetPropertiesParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Those that hold an asset of the marketplace, or one of yours.
 * @summary List the properties to filter by
 */
export function useListAssetPropertiesInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
    ListAssetPropertiesParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetPropertiesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetPropertiesParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Those that hold an asset of the marketplace, or one of yours.
 * @summary List the properties to filter by
 */
export function useListAssetPropertiesInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
    ListAssetPropertiesParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetPropertiesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetPropertiesParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListAssetPropertiesInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListAssetPropertiesQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetPropertiesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListAssetPropertiesQueryKey(params);

  const listAssetProperties = useListAssetPropertiesHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>> = ({ signal }) =>
    listAssetProperties(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListAssetPropertiesQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>
>;
export type ListAssetPropertiesQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/**
 * Those that hold an asset of the marketplace, or one of yours.
 * @summary List the properties to filter by
 */
export function useListAssetProperties<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListAssetPropertiesParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Those that hold an asset of the marketplace, or one of yours.
 * @summary List the properties to filter by
 */
export function useListAssetProperties<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetPropertiesParams,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>, TError, TData>
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Those that hold an asset of the marketplace, or one of yours.
 * @summary List the properties to filter by
 */
export function useListAssetProperties<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetPropertiesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Those that hold an asset of the marketplace, or one of yours.
 * @summary List the properties to filter by
 */
export function useListAssetProperties<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListAssetPropertiesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetPropertiesHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListAssetPropertiesQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getListLicensedAssetIdsUrl = (params?: ListLicensedAssetIdsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ['useCase', 'useCases', 'type', 'types', 'owners', 'propertyNames'];

    if (Array.isArray(value) && explodeParameters.includes(key)) {
      value.forEach((v) => {
        normalizedParams.append(key, v === null ? 'null' : String(v));
      });
      return;
    }

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0
    ? `/frontend/pages/assets/licensed/ids?${stringifiedParams}`
    : `/frontend/pages/assets/licensed/ids`;
};

/**
 * Every Approved asset of your Tentative and Active licenses, once, unless it is suspended.
 * @summary List the ids of the assets that you have licensed
 */
export const useListLicensedAssetIdsHook = (): ((
  params?: ListLicensedAssetIdsParams,
  options?: RequestInit,
) => Promise<AssetIdList>) => {
  const customFetcher = useTransport();
  return (params?: ListLicensedAssetIdsParams, options?: RequestInit) => {
    return customFetcher(getListLicensedAssetIdsUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListLicensedAssetIdsQueryKey = (params?: ListLicensedAssetIdsParams) => {
  return [`/frontend/pages/assets/licensed/ids`, ...(params ? [params] : [])] as const;
};

export const useListLicensedAssetIdsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListLicensedAssetIdsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicensedAssetIdsParams,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicensedAssetIdsHook>>>, TError, TData>
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListLicensedAssetIdsQueryKey(params);

  const listLicensedAssetIds = useListLicensedAssetIdsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListLicensedAssetIdsHook>>>> = ({ signal }) =>
    listLicensedAssetIds(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListLicensedAssetIdsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListLicensedAssetIdsQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListLicensedAssetIdsHook>>>
>;
export type ListLicensedAssetIdsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/**
 * Every Approved asset of your Tentative and Active licenses, once, unless it is suspended.
 * @summary List the ids of the assets that you have licensed
 */
export function useListLicensedAssetIds<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicensedAssetIdsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListLicensedAssetIdsParams,
  options: {
    query: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicensedAssetIdsHook>>>, TError, TData>
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicensedAssetIdsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicensedAssetIdsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Every Approved asset of your Tentative and Active licenses, once, unless it is suspended.
 * @summary List the ids of the assets that you have licensed
 */
export function useListLicensedAssetIds<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicensedAssetIdsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicensedAssetIdsParams,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicensedAssetIdsHook>>>, TError, TData>
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicensedAssetIdsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicensedAssetIdsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Every Approved asset of your Tentative and Active licenses, once, unless it is suspended.
 * @summary List the ids of the assets that you have licensed
 */
export function useListLicensedAssetIds<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicensedAssetIdsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicensedAssetIdsParams,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicensedAssetIdsHook>>>, TError, TData>
    >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Every Approved asset of your Tentative and Active licenses, once, unless it is suspended.
 * @summary List the ids of the assets that you have licensed
 */
export function useListLicensedAssetIds<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicensedAssetIdsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicensedAssetIdsParams,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicensedAssetIdsHook>>>, TError, TData>
    >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListLicensedAssetIdsQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getListPropertiesUrl = () => {
  return `/properties`;
};

/**
 * All of them, by name. An account has up to 500.
 * @summary List your properties
 */
export const useListPropertiesHook = (): ((options?: RequestInit) => Promise<PropertyList>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getListPropertiesUrl(), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListPropertiesQueryKey = () => {
  return [`/properties`] as const;
};

export const useListPropertiesQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListPropertiesHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(options?: {
  query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListPropertiesHook>>>, TError, TData>>;
}) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListPropertiesQueryKey();

  const listProperties = useListPropertiesHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListPropertiesHook>>>> = ({ signal }) =>
    listProperties({ signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListPropertiesHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListPropertiesQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListPropertiesHook>>>>;
export type ListPropertiesQueryError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>;

/**
 * All of them, by name. An account has up to 500.
 * @summary List your properties
 */
export function useListProperties<
  TData = Awaited<ReturnType<ReturnType<typeof useListPropertiesHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListPropertiesHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListPropertiesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListPropertiesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * All of them, by name. An account has up to 500.
 * @summary List your properties
 */
export function useListProperties<
  TData = Awaited<ReturnType<ReturnType<typeof useListPropertiesHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListPropertiesHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListPropertiesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListPropertiesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * All of them, by name. An account has up to 500.
 * @summary List your properties
 */
export function useListProperties<
  TData = Awaited<ReturnType<ReturnType<typeof useListPropertiesHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListPropertiesHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * All of them, by name. An account has up to 500.
 * @summary List your properties
 */
export function useListProperties<
  TData = Awaited<ReturnType<ReturnType<typeof useListPropertiesHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListPropertiesHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListPropertiesQueryOptions(options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getCreatePropertyUrl = () => {
  return `/properties`;
};

/**
 * An asset joins it through `propertyId`.
 * @summary Create a property
 */
export const useCreatePropertyHook = (): ((
  propertyInput: PropertyInput,
  options?: RequestInit,
) => Promise<Property>) => {
  const customFetcher = useTransport();
  return (propertyInput: PropertyInput, options?: RequestInit) => {
    return customFetcher(getCreatePropertyUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(propertyInput),
    });
  };
};

export const getCreatePropertyMutationKey = () => ['createProperty'] as const;

export const useCreatePropertyMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useCreatePropertyHook>>>,
    TError,
    CreatePropertyMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useCreatePropertyHook>>>,
  TError,
  CreatePropertyMutationVariables,
  TContext
> => {
  const mutationKey = getCreatePropertyMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const createProperty = useCreatePropertyHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useCreatePropertyHook>>>,
    CreatePropertyMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return createProperty(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type CreatePropertyMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useCreatePropertyHook>>>>;
export type CreatePropertyMutationBody = PropertyInput;
export type CreatePropertyMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
>;
export type CreatePropertyMutationVariables = { data: PropertyInput };

/**
 * An asset joins it through `propertyId`.
 * @summary Create a property
 */
export const useCreateProperty = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useCreatePropertyHook>>>,
      TError,
      CreatePropertyMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useCreatePropertyHook>>>,
  TError,
  CreatePropertyMutationVariables,
  TContext
> => {
  return useMutation(useCreatePropertyMutationOptions(options), queryClient);
};

export const getUpdatePropertyUrl = (id: string) => {
  return `/properties/${encodeURIComponent(String(id))}`;
};

/**
 * @summary Change a property
 */
export const useUpdatePropertyHook = (): ((
  id: string,
  propertyInput: PropertyInput,
  options?: RequestInit,
) => Promise<Property>) => {
  const customFetcher = useTransport();
  return (id: string, propertyInput: PropertyInput, options?: RequestInit) => {
    return customFetcher(getUpdatePropertyUrl(id), {
      ...options,
      method: 'PUT',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(propertyInput),
    });
  };
};

export const getUpdatePropertyMutationKey = () => ['updateProperty'] as const;

export const useUpdatePropertyMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useUpdatePropertyHook>>>,
    TError,
    UpdatePropertyMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useUpdatePropertyHook>>>,
  TError,
  UpdatePropertyMutationVariables,
  TContext
> => {
  const mutationKey = getUpdatePropertyMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const updateProperty = useUpdatePropertyHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useUpdatePropertyHook>>>,
    UpdatePropertyMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return updateProperty(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type UpdatePropertyMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useUpdatePropertyHook>>>>;
export type UpdatePropertyMutationBody = PropertyInput;
export type UpdatePropertyMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type UpdatePropertyMutationVariables = { id: string; data: PropertyInput };

/** @summary Change a property */
export const useUpdateProperty = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useUpdatePropertyHook>>>,
      TError,
      UpdatePropertyMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useUpdatePropertyHook>>>,
  TError,
  UpdatePropertyMutationVariables,
  TContext
> => {
  return useMutation(useUpdatePropertyMutationOptions(options), queryClient);
};

export const getDeletePropertyUrl = (id: string) => {
  return `/properties/${encodeURIComponent(String(id))}`;
};

/**
 * @summary Delete an empty property
 */
export const useDeletePropertyHook = (): ((id: string, options?: RequestInit) => Promise<void>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getDeletePropertyUrl(id), {
      ...options,
      method: 'DELETE',
    });
  };
};

export const getDeletePropertyMutationKey = () => ['deleteProperty'] as const;

export const useDeletePropertyMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useDeletePropertyHook>>>,
    TError,
    DeletePropertyMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useDeletePropertyHook>>>,
  TError,
  DeletePropertyMutationVariables,
  TContext
> => {
  const mutationKey = getDeletePropertyMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const deleteProperty = useDeletePropertyHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useDeletePropertyHook>>>,
    DeletePropertyMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return deleteProperty(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type DeletePropertyMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useDeletePropertyHook>>>>;

export type DeletePropertyMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type DeletePropertyMutationVariables = { id: string };

/** @summary Delete an empty property */
export const useDeleteProperty = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useDeletePropertyHook>>>,
      TError,
      DeletePropertyMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useDeletePropertyHook>>>,
  TError,
  DeletePropertyMutationVariables,
  TContext
> => {
  return useMutation(useDeletePropertyMutationOptions(options), queryClient);
};

export const getGetPropertyUrl = (id: string) => {
  return `/assets/search/properties/${encodeURIComponent(String(id))}`;
};

/**
 * Others than its owner see it only while it holds an asset that they may see.
 * @summary Get a property
 */
export const useGetPropertyHook = (): ((id: string, options?: RequestInit) => Promise<Property>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getGetPropertyUrl(id), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetPropertyQueryKey = (id: string) => {
  return [`/assets/search/properties/${id}`] as const;
};

export const useGetPropertyQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetPropertyHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetPropertyHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetPropertyQueryKey(id);

  const getProperty = useGetPropertyHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetPropertyHook>>>> = ({ signal }) =>
    getProperty(id, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetPropertyHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetPropertyQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetPropertyHook>>>>;
export type GetPropertyQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/**
 * Others than its owner see it only while it holds an asset that they may see.
 * @summary Get a property
 */
export function useGetProperty<
  TData = Awaited<ReturnType<ReturnType<typeof useGetPropertyHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetPropertyHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetPropertyHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetPropertyHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Others than its owner see it only while it holds an asset that they may see.
 * @summary Get a property
 */
export function useGetProperty<
  TData = Awaited<ReturnType<ReturnType<typeof useGetPropertyHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetPropertyHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetPropertyHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetPropertyHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Others than its owner see it only while it holds an asset that they may see.
 * @summary Get a property
 */
export function useGetProperty<
  TData = Awaited<ReturnType<ReturnType<typeof useGetPropertyHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetPropertyHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Others than its owner see it only while it holds an asset that they may see.
 * @summary Get a property
 */
export function useGetProperty<
  TData = Awaited<ReturnType<ReturnType<typeof useGetPropertyHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetPropertyHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetPropertyQueryOptions(id, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getListTermsOfServiceUrl = () => {
  return `/tos/list`;
};

/**
 * All of them, by name. An account makes up to 100.
 * @summary List your terms of service
 */
export const useListTermsOfServiceHook = (): ((options?: RequestInit) => Promise<TermsOfServiceList>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getListTermsOfServiceUrl(), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListTermsOfServiceQueryKey = () => {
  return [`/tos/list`] as const;
};

export const useListTermsOfServiceQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListTermsOfServiceHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(options?: {
  query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListTermsOfServiceHook>>>, TError, TData>>;
}) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListTermsOfServiceQueryKey();

  const listTermsOfService = useListTermsOfServiceHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListTermsOfServiceHook>>>> = ({ signal }) =>
    listTermsOfService({ signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListTermsOfServiceHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListTermsOfServiceQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListTermsOfServiceHook>>>
>;
export type ListTermsOfServiceQueryError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>;

/**
 * All of them, by name. An account makes up to 100.
 * @summary List your terms of service
 */
export function useListTermsOfService<
  TData = Awaited<ReturnType<ReturnType<typeof useListTermsOfServiceHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListTermsOfServiceHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListTermsOfServiceHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListTermsOfServiceHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * All of them, by name. An account makes up to 100.
 * @summary List your terms of service
 */
export function useListTermsOfService<
  TData = Awaited<ReturnType<ReturnType<typeof useListTermsOfServiceHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListTermsOfServiceHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListTermsOfServiceHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListTermsOfServiceHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * All of them, by name. An account makes up to 100.
 * @summary List your terms of service
 */
export function useListTermsOfService<
  TData = Awaited<ReturnType<ReturnType<typeof useListTermsOfServiceHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListTermsOfServiceHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * All of them, by name. An account makes up to 100.
 * @summary List your terms of service
 */
export function useListTermsOfService<
  TData = Awaited<ReturnType<ReturnType<typeof useListTermsOfServiceHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListTermsOfServiceHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListTermsOfServiceQueryOptions(options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getGetTermsOfServiceUrl = (id: string) => {
  return `/tos/${encodeURIComponent(String(id))}`;
};

/**
 * The id `default` gives the evaluation terms that every license starts with. An account's own terms are visible to it, to whoever may see an asset that uses them, and to a licensee that has accepted them.
 * @summary Get terms of service
 */
export const useGetTermsOfServiceHook = (): ((id: string, options?: RequestInit) => Promise<TermsOfService>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getGetTermsOfServiceUrl(id), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetTermsOfServiceQueryKey = (id: string) => {
  return [`/tos/${id}`] as const;
};

export const useGetTermsOfServiceQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetTermsOfServiceHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetTermsOfServiceHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetTermsOfServiceQueryKey(id);

  const getTermsOfService = useGetTermsOfServiceHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetTermsOfServiceHook>>>> = ({ signal }) =>
    getTermsOfService(id, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetTermsOfServiceHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetTermsOfServiceQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useGetTermsOfServiceHook>>>
>;
export type GetTermsOfServiceQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/**
 * The id `default` gives the evaluation terms that every license starts with. An account's own terms are visible to it, to whoever may see an asset that uses them, and to a licensee that has accepted them.
 * @summary Get terms of service
 */
export function useGetTermsOfService<
  TData = Awaited<ReturnType<ReturnType<typeof useGetTermsOfServiceHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetTermsOfServiceHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetTermsOfServiceHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetTermsOfServiceHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * The id `default` gives the evaluation terms that every license starts with. An account's own terms are visible to it, to whoever may see an asset that uses them, and to a licensee that has accepted them.
 * @summary Get terms of service
 */
export function useGetTermsOfService<
  TData = Awaited<ReturnType<ReturnType<typeof useGetTermsOfServiceHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetTermsOfServiceHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetTermsOfServiceHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetTermsOfServiceHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * The id `default` gives the evaluation terms that every license starts with. An account's own terms are visible to it, to whoever may see an asset that uses them, and to a licensee that has accepted them.
 * @summary Get terms of service
 */
export function useGetTermsOfService<
  TData = Awaited<ReturnType<ReturnType<typeof useGetTermsOfServiceHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetTermsOfServiceHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * The id `default` gives the evaluation terms that every license starts with. An account's own terms are visible to it, to whoever may see an asset that uses them, and to a licensee that has accepted them.
 * @summary Get terms of service
 */
export function useGetTermsOfService<
  TData = Awaited<ReturnType<ReturnType<typeof useGetTermsOfServiceHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetTermsOfServiceHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetTermsOfServiceQueryOptions(id, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getDeleteTermsOfServiceUrl = (id: string) => {
  return `/tos/${encodeURIComponent(String(id))}`;
};

/**
 * With all their revisions. Terms that an asset or a preset uses, or that a licensee has ever accepted, get 409.
 * @summary Delete unused terms of service
 */
export const useDeleteTermsOfServiceHook = (): ((id: string, options?: RequestInit) => Promise<void>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getDeleteTermsOfServiceUrl(id), {
      ...options,
      method: 'DELETE',
    });
  };
};

export const getDeleteTermsOfServiceMutationKey = () => ['deleteTermsOfService'] as const;

export const useDeleteTermsOfServiceMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useDeleteTermsOfServiceHook>>>,
    TError,
    DeleteTermsOfServiceMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useDeleteTermsOfServiceHook>>>,
  TError,
  DeleteTermsOfServiceMutationVariables,
  TContext
> => {
  const mutationKey = getDeleteTermsOfServiceMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const deleteTermsOfService = useDeleteTermsOfServiceHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useDeleteTermsOfServiceHook>>>,
    DeleteTermsOfServiceMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return deleteTermsOfService(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type DeleteTermsOfServiceMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useDeleteTermsOfServiceHook>>>
>;

export type DeleteTermsOfServiceMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type DeleteTermsOfServiceMutationVariables = { id: string };

/**
 * With all their revisions. Terms that an asset or a preset uses, or that a licensee has ever accepted, get 409.
 * @summary Delete unused terms of service
 */
export const useDeleteTermsOfService = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useDeleteTermsOfServiceHook>>>,
      TError,
      DeleteTermsOfServiceMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useDeleteTermsOfServiceHook>>>,
  TError,
  DeleteTermsOfServiceMutationVariables,
  TContext
> => {
  return useMutation(useDeleteTermsOfServiceMutationOptions(options), queryClient);
};

export const getGetAssetTermsOfServiceUrl = (assetId: string) => {
  return `/licenses/v2/terms/${encodeURIComponent(String(assetId))}`;
};

/**
 * The asset's own terms of service if it has any, or else the default terms.
 * @summary Get the terms to accept before licensing an asset
 */
export const useGetAssetTermsOfServiceHook = (): ((
  assetId: string,
  options?: RequestInit,
) => Promise<TermsOfService>) => {
  const customFetcher = useTransport();
  return (assetId: string, options?: RequestInit) => {
    return customFetcher(getGetAssetTermsOfServiceUrl(assetId), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetAssetTermsOfServiceQueryKey = (assetId: string) => {
  return [`/licenses/v2/terms/${assetId}`] as const;
};

export const useGetAssetTermsOfServiceQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetAssetTermsOfServiceHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  assetId: string,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAssetTermsOfServiceHook>>>, TError, TData>
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetAssetTermsOfServiceQueryKey(assetId);

  const getAssetTermsOfService = useGetAssetTermsOfServiceHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetAssetTermsOfServiceHook>>>> = ({ signal }) =>
    getAssetTermsOfService(assetId, { signal });

  return { queryKey, queryFn, enabled: assetId !== null && assetId !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetAssetTermsOfServiceHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetAssetTermsOfServiceQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useGetAssetTermsOfServiceHook>>>
>;
export type GetAssetTermsOfServiceQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/**
 * The asset's own terms of service if it has any, or else the default terms.
 * @summary Get the terms to accept before licensing an asset
 */
export function useGetAssetTermsOfService<
  TData = Awaited<ReturnType<ReturnType<typeof useGetAssetTermsOfServiceHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  assetId: string,
  options: {
    query: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAssetTermsOfServiceHook>>>, TError, TData>
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetAssetTermsOfServiceHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetAssetTermsOfServiceHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * The asset's own terms of service if it has any, or else the default terms.
 * @summary Get the terms to accept before licensing an asset
 */
export function useGetAssetTermsOfService<
  TData = Awaited<ReturnType<ReturnType<typeof useGetAssetTermsOfServiceHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  assetId: string,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAssetTermsOfServiceHook>>>, TError, TData>
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetAssetTermsOfServiceHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetAssetTermsOfServiceHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * The asset's own terms of service if it has any, or else the default terms.
 * @summary Get the terms to accept before licensing an asset
 */
export function useGetAssetTermsOfService<
  TData = Awaited<ReturnType<ReturnType<typeof useGetAssetTermsOfServiceHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  assetId: string,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAssetTermsOfServiceHook>>>, TError, TData>
    >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * The asset's own terms of service if it has any, or else the default terms.
 * @summary Get the terms to accept before licensing an asset
 */
export function useGetAssetTermsOfService<
  TData = Awaited<ReturnType<ReturnType<typeof useGetAssetTermsOfServiceHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  assetId: string,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAssetTermsOfServiceHook>>>, TError, TData>
    >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetAssetTermsOfServiceQueryOptions(assetId, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getGetTermsRevisionUrl = (id: string, revision: number) => {
  return `/tos/${encodeURIComponent(String(id))}/revisions/${encodeURIComponent(String(revision))}`;
};

/**
 * A revision never changes, so this is the text that was accepted.
 * @summary Get one revision of terms of service
 */
export const useGetTermsRevisionHook = (): ((
  id: string,
  revision: number,
  options?: RequestInit,
) => Promise<TermsRevision>) => {
  const customFetcher = useTransport();
  return (id: string, revision: number, options?: RequestInit) => {
    return customFetcher(getGetTermsRevisionUrl(id, revision), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetTermsRevisionQueryKey = (id: string, revision: number) => {
  return [`/tos/${id}/revisions/${revision}`] as const;
};

export const useGetTermsRevisionQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetTermsRevisionHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  revision: number,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetTermsRevisionHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetTermsRevisionQueryKey(id, revision);

  const getTermsRevision = useGetTermsRevisionHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetTermsRevisionHook>>>> = ({ signal }) =>
    getTermsRevision(id, revision, { signal });

  return {
    queryKey,
    queryFn,
    enabled: id !== null && id !== undefined && revision !== null && revision !== undefined,
    ...queryOptions,
  } as UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetTermsRevisionHook>>>, TError, TData> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };
};

export type GetTermsRevisionQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetTermsRevisionHook>>>>;
export type GetTermsRevisionQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/**
 * A revision never changes, so this is the text that was accepted.
 * @summary Get one revision of terms of service
 */
export function useGetTermsRevision<
  TData = Awaited<ReturnType<ReturnType<typeof useGetTermsRevisionHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  revision: number,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetTermsRevisionHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetTermsRevisionHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetTermsRevisionHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * A revision never changes, so this is the text that was accepted.
 * @summary Get one revision of terms of service
 */
export function useGetTermsRevision<
  TData = Awaited<ReturnType<ReturnType<typeof useGetTermsRevisionHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  revision: number,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetTermsRevisionHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetTermsRevisionHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetTermsRevisionHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * A revision never changes, so this is the text that was accepted.
 * @summary Get one revision of terms of service
 */
export function useGetTermsRevision<
  TData = Awaited<ReturnType<ReturnType<typeof useGetTermsRevisionHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  revision: number,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetTermsRevisionHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * A revision never changes, so this is the text that was accepted.
 * @summary Get one revision of terms of service
 */
export function useGetTermsRevision<
  TData = Awaited<ReturnType<ReturnType<typeof useGetTermsRevisionHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  revision: number,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetTermsRevisionHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetTermsRevisionQueryOptions(id, revision, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getCreateTermsOfServiceUrl = () => {
  return `/tos`;
};

/**
 * An asset takes them through `terms.tosId`.
 * @summary Create terms of service
 */
export const useCreateTermsOfServiceHook = (): ((
  termsOfServiceInput: TermsOfServiceInput,
  options?: RequestInit,
) => Promise<TermsOfService>) => {
  const customFetcher = useTransport();
  return (termsOfServiceInput: TermsOfServiceInput, options?: RequestInit) => {
    return customFetcher(getCreateTermsOfServiceUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(termsOfServiceInput),
    });
  };
};

export const getCreateTermsOfServiceMutationKey = () => ['createTermsOfService'] as const;

export const useCreateTermsOfServiceMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useCreateTermsOfServiceHook>>>,
    TError,
    CreateTermsOfServiceMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useCreateTermsOfServiceHook>>>,
  TError,
  CreateTermsOfServiceMutationVariables,
  TContext
> => {
  const mutationKey = getCreateTermsOfServiceMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const createTermsOfService = useCreateTermsOfServiceHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useCreateTermsOfServiceHook>>>,
    CreateTermsOfServiceMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return createTermsOfService(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type CreateTermsOfServiceMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useCreateTermsOfServiceHook>>>
>;
export type CreateTermsOfServiceMutationBody = TermsOfServiceInput;
export type CreateTermsOfServiceMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
>;
export type CreateTermsOfServiceMutationVariables = { data: TermsOfServiceInput };

/**
 * An asset takes them through `terms.tosId`.
 * @summary Create terms of service
 */
export const useCreateTermsOfService = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useCreateTermsOfServiceHook>>>,
      TError,
      CreateTermsOfServiceMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useCreateTermsOfServiceHook>>>,
  TError,
  CreateTermsOfServiceMutationVariables,
  TContext
> => {
  return useMutation(useCreateTermsOfServiceMutationOptions(options), queryClient);
};

export const getReviseTermsOfServiceUrl = (id: string) => {
  return `/tos/${encodeURIComponent(String(id))}/revisions`;
};

/**
 * New content makes a new revision. A new name alone does not.
 * @summary Revise terms of service
 */
export const useReviseTermsOfServiceHook = (): ((
  id: string,
  termsOfServiceInput: TermsOfServiceInput,
  options?: RequestInit,
) => Promise<TermsOfService>) => {
  const customFetcher = useTransport();
  return (id: string, termsOfServiceInput: TermsOfServiceInput, options?: RequestInit) => {
    return customFetcher(getReviseTermsOfServiceUrl(id), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(termsOfServiceInput),
    });
  };
};

export const getReviseTermsOfServiceMutationKey = () => ['reviseTermsOfService'] as const;

export const useReviseTermsOfServiceMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useReviseTermsOfServiceHook>>>,
    TError,
    ReviseTermsOfServiceMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useReviseTermsOfServiceHook>>>,
  TError,
  ReviseTermsOfServiceMutationVariables,
  TContext
> => {
  const mutationKey = getReviseTermsOfServiceMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const reviseTermsOfService = useReviseTermsOfServiceHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useReviseTermsOfServiceHook>>>,
    ReviseTermsOfServiceMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return reviseTermsOfService(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type ReviseTermsOfServiceMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useReviseTermsOfServiceHook>>>
>;
export type ReviseTermsOfServiceMutationBody = TermsOfServiceInput;
export type ReviseTermsOfServiceMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type ReviseTermsOfServiceMutationVariables = { id: string; data: TermsOfServiceInput };

/**
 * New content makes a new revision. A new name alone does not.
 * @summary Revise terms of service
 */
export const useReviseTermsOfService = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useReviseTermsOfServiceHook>>>,
      TError,
      ReviseTermsOfServiceMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useReviseTermsOfServiceHook>>>,
  TError,
  ReviseTermsOfServiceMutationVariables,
  TContext
> => {
  return useMutation(useReviseTermsOfServiceMutationOptions(options), queryClient);
};

export const getListTermsPresetsUrl = () => {
  return `/terms-presets`;
};

/**
 * All of them, by name. An account has up to 100.
 * @summary List your saved terms
 */
export const useListTermsPresetsHook = (): ((options?: RequestInit) => Promise<TermsPresetList>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getListTermsPresetsUrl(), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListTermsPresetsQueryKey = () => {
  return [`/terms-presets`] as const;
};

export const useListTermsPresetsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListTermsPresetsHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(options?: {
  query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListTermsPresetsHook>>>, TError, TData>>;
}) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListTermsPresetsQueryKey();

  const listTermsPresets = useListTermsPresetsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListTermsPresetsHook>>>> = ({ signal }) =>
    listTermsPresets({ signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListTermsPresetsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListTermsPresetsQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListTermsPresetsHook>>>>;
export type ListTermsPresetsQueryError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>;

/**
 * All of them, by name. An account has up to 100.
 * @summary List your saved terms
 */
export function useListTermsPresets<
  TData = Awaited<ReturnType<ReturnType<typeof useListTermsPresetsHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListTermsPresetsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListTermsPresetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListTermsPresetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * All of them, by name. An account has up to 100.
 * @summary List your saved terms
 */
export function useListTermsPresets<
  TData = Awaited<ReturnType<ReturnType<typeof useListTermsPresetsHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListTermsPresetsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListTermsPresetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListTermsPresetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * All of them, by name. An account has up to 100.
 * @summary List your saved terms
 */
export function useListTermsPresets<
  TData = Awaited<ReturnType<ReturnType<typeof useListTermsPresetsHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListTermsPresetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * All of them, by name. An account has up to 100.
 * @summary List your saved terms
 */
export function useListTermsPresets<
  TData = Awaited<ReturnType<ReturnType<typeof useListTermsPresetsHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListTermsPresetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListTermsPresetsQueryOptions(options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getCreateTermsPresetUrl = () => {
  return `/terms-presets`;
};

/**
 * To apply it, pass its `terms` when you save an asset.
 * @summary Save terms as a preset
 */
export const useCreateTermsPresetHook = (): ((
  termsPresetInput: TermsPresetInput,
  options?: RequestInit,
) => Promise<TermsPreset>) => {
  const customFetcher = useTransport();
  return (termsPresetInput: TermsPresetInput, options?: RequestInit) => {
    return customFetcher(getCreateTermsPresetUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(termsPresetInput),
    });
  };
};

export const getCreateTermsPresetMutationKey = () => ['createTermsPreset'] as const;

export const useCreateTermsPresetMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useCreateTermsPresetHook>>>,
    TError,
    CreateTermsPresetMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useCreateTermsPresetHook>>>,
  TError,
  CreateTermsPresetMutationVariables,
  TContext
> => {
  const mutationKey = getCreateTermsPresetMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const createTermsPreset = useCreateTermsPresetHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useCreateTermsPresetHook>>>,
    CreateTermsPresetMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return createTermsPreset(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type CreateTermsPresetMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useCreateTermsPresetHook>>>
>;
export type CreateTermsPresetMutationBody = TermsPresetInput;
export type CreateTermsPresetMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
>;
export type CreateTermsPresetMutationVariables = { data: TermsPresetInput };

/**
 * To apply it, pass its `terms` when you save an asset.
 * @summary Save terms as a preset
 */
export const useCreateTermsPreset = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useCreateTermsPresetHook>>>,
      TError,
      CreateTermsPresetMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useCreateTermsPresetHook>>>,
  TError,
  CreateTermsPresetMutationVariables,
  TContext
> => {
  return useMutation(useCreateTermsPresetMutationOptions(options), queryClient);
};

export const getDeleteTermsPresetUrl = (id: string) => {
  return `/terms-presets/${encodeURIComponent(String(id))}`;
};

/**
 * Assets that were made with it keep their terms.
 * @summary Delete a preset
 */
export const useDeleteTermsPresetHook = (): ((id: string, options?: RequestInit) => Promise<void>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getDeleteTermsPresetUrl(id), {
      ...options,
      method: 'DELETE',
    });
  };
};

export const getDeleteTermsPresetMutationKey = () => ['deleteTermsPreset'] as const;

export const useDeleteTermsPresetMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useDeleteTermsPresetHook>>>,
    TError,
    DeleteTermsPresetMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useDeleteTermsPresetHook>>>,
  TError,
  DeleteTermsPresetMutationVariables,
  TContext
> => {
  const mutationKey = getDeleteTermsPresetMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const deleteTermsPreset = useDeleteTermsPresetHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useDeleteTermsPresetHook>>>,
    DeleteTermsPresetMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return deleteTermsPreset(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type DeleteTermsPresetMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useDeleteTermsPresetHook>>>
>;

export type DeleteTermsPresetMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;
export type DeleteTermsPresetMutationVariables = { id: string };

/**
 * Assets that were made with it keep their terms.
 * @summary Delete a preset
 */
export const useDeleteTermsPreset = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useDeleteTermsPresetHook>>>,
      TError,
      DeleteTermsPresetMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useDeleteTermsPresetHook>>>,
  TError,
  DeleteTermsPresetMutationVariables,
  TContext
> => {
  return useMutation(useDeleteTermsPresetMutationOptions(options), queryClient);
};

export const getGetTermsDefaultsUrl = () => {
  return `/terms-defaults`;
};

/**
 * @summary Get the account's defaults for new assets
 */
export const useGetTermsDefaultsHook = (): ((options?: RequestInit) => Promise<TermsDefaults>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getGetTermsDefaultsUrl(), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetTermsDefaultsQueryKey = () => {
  return [`/terms-defaults`] as const;
};

export const useGetTermsDefaultsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetTermsDefaultsHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(options?: {
  query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetTermsDefaultsHook>>>, TError, TData>>;
}) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetTermsDefaultsQueryKey();

  const getTermsDefaults = useGetTermsDefaultsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetTermsDefaultsHook>>>> = ({ signal }) =>
    getTermsDefaults({ signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetTermsDefaultsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetTermsDefaultsQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetTermsDefaultsHook>>>>;
export type GetTermsDefaultsQueryError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>;

/** @summary Get the account's defaults for new assets */
export function useGetTermsDefaults<
  TData = Awaited<ReturnType<ReturnType<typeof useGetTermsDefaultsHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetTermsDefaultsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetTermsDefaultsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetTermsDefaultsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the account's defaults for new assets */
export function useGetTermsDefaults<
  TData = Awaited<ReturnType<ReturnType<typeof useGetTermsDefaultsHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetTermsDefaultsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetTermsDefaultsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetTermsDefaultsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the account's defaults for new assets */
export function useGetTermsDefaults<
  TData = Awaited<ReturnType<ReturnType<typeof useGetTermsDefaultsHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetTermsDefaultsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the account's defaults for new assets */
export function useGetTermsDefaults<
  TData = Awaited<ReturnType<ReturnType<typeof useGetTermsDefaultsHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetTermsDefaultsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetTermsDefaultsQueryOptions(options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getSetTermsDefaultsUrl = () => {
  return `/terms-defaults`;
};

/**
 * @summary Set the account's defaults for new assets
 */
export const useSetTermsDefaultsHook = (): ((
  termsDefaults: TermsDefaults,
  options?: RequestInit,
) => Promise<TermsDefaults>) => {
  const customFetcher = useTransport();
  return (termsDefaults: TermsDefaults, options?: RequestInit) => {
    return customFetcher(getSetTermsDefaultsUrl(), {
      ...options,
      method: 'PUT',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(termsDefaults),
    });
  };
};

export const getSetTermsDefaultsMutationKey = () => ['setTermsDefaults'] as const;

export const useSetTermsDefaultsMutationOptions = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useSetTermsDefaultsHook>>>,
    TError,
    SetTermsDefaultsMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useSetTermsDefaultsHook>>>,
  TError,
  SetTermsDefaultsMutationVariables,
  TContext
> => {
  const mutationKey = getSetTermsDefaultsMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const setTermsDefaults = useSetTermsDefaultsHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useSetTermsDefaultsHook>>>,
    SetTermsDefaultsMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return setTermsDefaults(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type SetTermsDefaultsMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useSetTermsDefaultsHook>>>
>;
export type SetTermsDefaultsMutationBody = TermsDefaults;
export type SetTermsDefaultsMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;
export type SetTermsDefaultsMutationVariables = { data: TermsDefaults };

/** @summary Set the account's defaults for new assets */
export const useSetTermsDefaults = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useSetTermsDefaultsHook>>>,
      TError,
      SetTermsDefaultsMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useSetTermsDefaultsHook>>>,
  TError,
  SetTermsDefaultsMutationVariables,
  TContext
> => {
  return useMutation(useSetTermsDefaultsMutationOptions(options), queryClient);
};

export const getLikeAssetUrl = (id: string) => {
  return `/assets/${encodeURIComponent(String(id))}/like`;
};

/**
 * Liking it again changes nothing. Only an asset in the marketplace can be liked.
 * @summary Like an asset
 */
export const useLikeAssetHook = (): ((id: string, options?: RequestInit) => Promise<Asset>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getLikeAssetUrl(id), {
      ...options,
      method: 'PUT',
    });
  };
};

export const getLikeAssetMutationKey = () => ['likeAsset'] as const;

export const useLikeAssetMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | TooManyRequestsResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useLikeAssetHook>>>,
    TError,
    LikeAssetMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useLikeAssetHook>>>,
  TError,
  LikeAssetMutationVariables,
  TContext
> => {
  const mutationKey = getLikeAssetMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const likeAsset = useLikeAssetHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useLikeAssetHook>>>,
    LikeAssetMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return likeAsset(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type LikeAssetMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useLikeAssetHook>>>>;

export type LikeAssetMutationError = ErrorType<
  | BadRequestResponse
  | UnauthorizedResponse
  | ForbiddenResponse
  | NotFoundResponse
  | ConflictResponse
  | TooManyRequestsResponse
  | FailureResponse
>;
export type LikeAssetMutationVariables = { id: string };

/**
 * Liking it again changes nothing. Only an asset in the marketplace can be liked.
 * @summary Like an asset
 */
export const useLikeAsset = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | TooManyRequestsResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useLikeAssetHook>>>,
      TError,
      LikeAssetMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useLikeAssetHook>>>,
  TError,
  LikeAssetMutationVariables,
  TContext
> => {
  return useMutation(useLikeAssetMutationOptions(options), queryClient);
};

export const getUnlikeAssetUrl = (id: string) => {
  return `/assets/${encodeURIComponent(String(id))}/like`;
};

/**
 * Works even if the asset has since left the marketplace.
 * @summary Take back your like
 */
export const useUnlikeAssetHook = (): ((id: string, options?: RequestInit) => Promise<void>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getUnlikeAssetUrl(id), {
      ...options,
      method: 'DELETE',
    });
  };
};

export const getUnlikeAssetMutationKey = () => ['unlikeAsset'] as const;

export const useUnlikeAssetMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useUnlikeAssetHook>>>,
    TError,
    UnlikeAssetMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useUnlikeAssetHook>>>,
  TError,
  UnlikeAssetMutationVariables,
  TContext
> => {
  const mutationKey = getUnlikeAssetMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const unlikeAsset = useUnlikeAssetHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useUnlikeAssetHook>>>,
    UnlikeAssetMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return unlikeAsset(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type UnlikeAssetMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useUnlikeAssetHook>>>>;

export type UnlikeAssetMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;
export type UnlikeAssetMutationVariables = { id: string };

/**
 * Works even if the asset has since left the marketplace.
 * @summary Take back your like
 */
export const useUnlikeAsset = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useUnlikeAssetHook>>>,
      TError,
      UnlikeAssetMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useUnlikeAssetHook>>>,
  TError,
  UnlikeAssetMutationVariables,
  TContext
> => {
  return useMutation(useUnlikeAssetMutationOptions(options), queryClient);
};

export const getListLikedAssetsUrl = (params?: ListLikedAssetsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/discovery/liked?${stringifiedParams}` : `/discovery/liked`;
};

/**
 * @summary List the assets that you like
 */
export const useListLikedAssetsHook = (): ((
  params?: ListLikedAssetsParams,
  options?: RequestInit,
) => Promise<AssetList>) => {
  const customFetcher = useTransport();
  return (params?: ListLikedAssetsParams, options?: RequestInit) => {
    return customFetcher(getListLikedAssetsUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListLikedAssetsInfiniteQueryKey = (params?: ListLikedAssetsParams) => {
  return ['infinite', `/discovery/liked`, ...(params ? [params] : [])] as const;
};

export const getListLikedAssetsQueryKey = (params?: ListLikedAssetsParams) => {
  return [`/discovery/liked`, ...(params ? [params] : [])] as const;
};

export const useListLikedAssetsInfiniteQueryOptions = <
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>, ListLikedAssetsParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLikedAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListLikedAssetsParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListLikedAssetsInfiniteQueryKey(params);

  const listLikedAssets = useListLikedAssetsHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>,
    QueryKey,
    ListLikedAssetsParams['lastId']
  > = ({ signal, pageParam }) => listLikedAssets({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>,
    TError,
    TData,
    QueryKey,
    ListLikedAssetsParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListLikedAssetsInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>
>;
export type ListLikedAssetsInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the assets that you like */
export function useListLikedAssetsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>, ListLikedAssetsParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListLikedAssetsParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListLikedAssetsParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the assets that you like */
export function useListLikedAssetsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>, ListLikedAssetsParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLikedAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListLikedAssetsParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the assets that you like */
export function useListLikedAssetsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>, ListLikedAssetsParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLikedAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListLikedAssetsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the assets that you like */
export function useListLikedAssetsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>, ListLikedAssetsParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLikedAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListLikedAssetsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListLikedAssetsInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListLikedAssetsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLikedAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListLikedAssetsQueryKey(params);

  const listLikedAssets = useListLikedAssetsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>> = ({ signal }) =>
    listLikedAssets(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListLikedAssetsQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>>;
export type ListLikedAssetsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the assets that you like */
export function useListLikedAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListLikedAssetsParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the assets that you like */
export function useListLikedAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLikedAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the assets that you like */
export function useListLikedAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLikedAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the assets that you like */
export function useListLikedAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLikedAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLikedAssetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListLikedAssetsQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getListPopularAssetsUrl = (params?: ListPopularAssetsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/discovery/popular?${stringifiedParams}` : `/discovery/popular`;
};

/**
 * @summary List the most liked and licensed assets
 */
export const useListPopularAssetsHook = (): ((
  params?: ListPopularAssetsParams,
  options?: RequestInit,
) => Promise<AssetList>) => {
  const customFetcher = useTransport();
  return (params?: ListPopularAssetsParams, options?: RequestInit) => {
    return customFetcher(getListPopularAssetsUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListPopularAssetsInfiniteQueryKey = (params?: ListPopularAssetsParams) => {
  return ['infinite', `/discovery/popular`, ...(params ? [params] : [])] as const;
};

export const getListPopularAssetsQueryKey = (params?: ListPopularAssetsParams) => {
  return [`/discovery/popular`, ...(params ? [params] : [])] as const;
};

export const useListPopularAssetsInfiniteQueryOptions = <
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
    ListPopularAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListPopularAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListPopularAssetsParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListPopularAssetsInfiniteQueryKey(params);

  const listPopularAssets = useListPopularAssetsHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
    QueryKey,
    ListPopularAssetsParams['lastId']
  > = ({ signal, pageParam }) => listPopularAssets({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
    TError,
    TData,
    QueryKey,
    ListPopularAssetsParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListPopularAssetsInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>
>;
export type ListPopularAssetsInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the most liked and licensed assets */
export function useListPopularAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
    ListPopularAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListPopularAssetsParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListPopularAssetsParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the most liked and licensed assets */
export function useListPopularAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
    ListPopularAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListPopularAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListPopularAssetsParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the most liked and licensed assets */
export function useListPopularAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
    ListPopularAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListPopularAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListPopularAssetsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the most liked and licensed assets */
export function useListPopularAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
    ListPopularAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListPopularAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListPopularAssetsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListPopularAssetsInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListPopularAssetsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListPopularAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListPopularAssetsQueryKey(params);

  const listPopularAssets = useListPopularAssetsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>> = ({ signal }) =>
    listPopularAssets(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListPopularAssetsQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>
>;
export type ListPopularAssetsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the most liked and licensed assets */
export function useListPopularAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListPopularAssetsParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the most liked and licensed assets */
export function useListPopularAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListPopularAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the most liked and licensed assets */
export function useListPopularAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListPopularAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the most liked and licensed assets */
export function useListPopularAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListPopularAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListPopularAssetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListPopularAssetsQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getListTrendingAssetsUrl = (params?: ListTrendingAssetsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/discovery/trending?${stringifiedParams}` : `/discovery/trending`;
};

/**
 * A like or a license loses half its weight every seven days.
 * @summary List the assets most liked and licensed of late
 */
export const useListTrendingAssetsHook = (): ((
  params?: ListTrendingAssetsParams,
  options?: RequestInit,
) => Promise<AssetList>) => {
  const customFetcher = useTransport();
  return (params?: ListTrendingAssetsParams, options?: RequestInit) => {
    return customFetcher(getListTrendingAssetsUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListTrendingAssetsInfiniteQueryKey = (params?: ListTrendingAssetsParams) => {
  return ['infinite', `/discovery/trending`, ...(params ? [params] : [])] as const;
};

export const getListTrendingAssetsQueryKey = (params?: ListTrendingAssetsParams) => {
  return [`/discovery/trending`, ...(params ? [params] : [])] as const;
};

export const useListTrendingAssetsInfiniteQueryOptions = <
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
    ListTrendingAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListTrendingAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListTrendingAssetsParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListTrendingAssetsInfiniteQueryKey(params);

  const listTrendingAssets = useListTrendingAssetsHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
    QueryKey,
    ListTrendingAssetsParams['lastId']
  > = ({ signal, pageParam }) => listTrendingAssets({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
    TError,
    TData,
    QueryKey,
    ListTrendingAssetsParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListTrendingAssetsInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>
>;
export type ListTrendingAssetsInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/**
 * A like or a license loses half its weight every seven days.
 * @summary List the assets most liked and licensed of late
 */
export function useListTrendingAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
    ListTrendingAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListTrendingAssetsParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListTrendingAssetsParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * A like or a license loses half its weight every seven days.
 * @summary List the assets most liked and licensed of late
 */
export function useListTrendingAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
    ListTrendingAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListTrendingAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListTrendingAssetsParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * A like or a license loses half its weight every seven days.
 * @summary List the assets most liked and licensed of late
 */
export function useListTrendingAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
    ListTrendingAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListTrendingAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListTrendingAssetsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * A like or a license loses half its weight every seven days.
 * @summary List the assets most liked and licensed of late
 */
export function useListTrendingAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
    ListTrendingAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListTrendingAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListTrendingAssetsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListTrendingAssetsInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListTrendingAssetsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListTrendingAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListTrendingAssetsQueryKey(params);

  const listTrendingAssets = useListTrendingAssetsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>> = ({ signal }) =>
    listTrendingAssets(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListTrendingAssetsQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>
>;
export type ListTrendingAssetsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/**
 * A like or a license loses half its weight every seven days.
 * @summary List the assets most liked and licensed of late
 */
export function useListTrendingAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListTrendingAssetsParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * A like or a license loses half its weight every seven days.
 * @summary List the assets most liked and licensed of late
 */
export function useListTrendingAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListTrendingAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * A like or a license loses half its weight every seven days.
 * @summary List the assets most liked and licensed of late
 */
export function useListTrendingAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListTrendingAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * A like or a license loses half its weight every seven days.
 * @summary List the assets most liked and licensed of late
 */
export function useListTrendingAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListTrendingAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListTrendingAssetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListTrendingAssetsQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getListFollowedAssetsUrl = (params?: ListFollowedAssetsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/discovery/followed?${stringifiedParams}` : `/discovery/followed`;
};

/**
 * @summary List the assets of the owners and properties that you follow
 */
export const useListFollowedAssetsHook = (): ((
  params?: ListFollowedAssetsParams,
  options?: RequestInit,
) => Promise<AssetList>) => {
  const customFetcher = useTransport();
  return (params?: ListFollowedAssetsParams, options?: RequestInit) => {
    return customFetcher(getListFollowedAssetsUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListFollowedAssetsInfiniteQueryKey = (params?: ListFollowedAssetsParams) => {
  return ['infinite', `/discovery/followed`, ...(params ? [params] : [])] as const;
};

export const getListFollowedAssetsQueryKey = (params?: ListFollowedAssetsParams) => {
  return [`/discovery/followed`, ...(params ? [params] : [])] as const;
};

export const useListFollowedAssetsInfiniteQueryOptions = <
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
    ListFollowedAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListFollowedAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListFollowedAssetsParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListFollowedAssetsInfiniteQueryKey(params);

  const listFollowedAssets = useListFollowedAssetsHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
    QueryKey,
    ListFollowedAssetsParams['lastId']
  > = ({ signal, pageParam }) => listFollowedAssets({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
    TError,
    TData,
    QueryKey,
    ListFollowedAssetsParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListFollowedAssetsInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>
>;
export type ListFollowedAssetsInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the assets of the owners and properties that you follow */
export function useListFollowedAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
    ListFollowedAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListFollowedAssetsParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListFollowedAssetsParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the assets of the owners and properties that you follow */
export function useListFollowedAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
    ListFollowedAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListFollowedAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListFollowedAssetsParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the assets of the owners and properties that you follow */
export function useListFollowedAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
    ListFollowedAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListFollowedAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListFollowedAssetsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the assets of the owners and properties that you follow */
export function useListFollowedAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
    ListFollowedAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListFollowedAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListFollowedAssetsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListFollowedAssetsInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListFollowedAssetsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListFollowedAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListFollowedAssetsQueryKey(params);

  const listFollowedAssets = useListFollowedAssetsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>> = ({ signal }) =>
    listFollowedAssets(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListFollowedAssetsQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>
>;
export type ListFollowedAssetsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the assets of the owners and properties that you follow */
export function useListFollowedAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListFollowedAssetsParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the assets of the owners and properties that you follow */
export function useListFollowedAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListFollowedAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the assets of the owners and properties that you follow */
export function useListFollowedAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListFollowedAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the assets of the owners and properties that you follow */
export function useListFollowedAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListFollowedAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListFollowedAssetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListFollowedAssetsQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getListCommunitiesUrl = (params?: ListCommunitiesParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/communities?${stringifiedParams}` : `/communities`;
};

/**
 * There are no properties while the `view_properties` flag is off.
 * @summary List owners or properties with assets in the marketplace
 */
export const useListCommunitiesHook = (): ((
  params?: ListCommunitiesParams,
  options?: RequestInit,
) => Promise<CommunityList>) => {
  const customFetcher = useTransport();
  return (params?: ListCommunitiesParams, options?: RequestInit) => {
    return customFetcher(getListCommunitiesUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListCommunitiesInfiniteQueryKey = (params?: ListCommunitiesParams) => {
  return ['infinite', `/communities`, ...(params ? [params] : [])] as const;
};

export const getListCommunitiesQueryKey = (params?: ListCommunitiesParams) => {
  return [`/communities`, ...(params ? [params] : [])] as const;
};

export const useListCommunitiesInfiniteQueryOptions = <
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>, ListCommunitiesParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListCommunitiesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>,
        TError,
        TData,
        QueryKey,
        ListCommunitiesParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListCommunitiesInfiniteQueryKey(params);

  const listCommunities = useListCommunitiesHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>,
    QueryKey,
    ListCommunitiesParams['lastId']
  > = ({ signal, pageParam }) => listCommunities({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>,
    TError,
    TData,
    QueryKey,
    ListCommunitiesParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListCommunitiesInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>
>;
export type ListCommunitiesInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/**
 * There are no properties while the `view_properties` flag is off.
 * @summary List owners or properties with assets in the marketplace
 */
export function useListCommunitiesInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>, ListCommunitiesParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListCommunitiesParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>,
        TError,
        TData,
        QueryKey,
        ListCommunitiesParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * There are no properties while the `view_properties` flag is off.
 * @summary List owners or properties with assets in the marketplace
 */
export function useListCommunitiesInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>, ListCommunitiesParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListCommunitiesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>,
        TError,
        TData,
        QueryKey,
        ListCommunitiesParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * There are no properties while the `view_properties` flag is off.
 * @summary List owners or properties with assets in the marketplace
 */
export function useListCommunitiesInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>, ListCommunitiesParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListCommunitiesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>,
        TError,
        TData,
        QueryKey,
        ListCommunitiesParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * There are no properties while the `view_properties` flag is off.
 * @summary List owners or properties with assets in the marketplace
 */
export function useListCommunitiesInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>, ListCommunitiesParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListCommunitiesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>,
        TError,
        TData,
        QueryKey,
        ListCommunitiesParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListCommunitiesInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListCommunitiesQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListCommunitiesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListCommunitiesQueryKey(params);

  const listCommunities = useListCommunitiesHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>> = ({ signal }) =>
    listCommunities(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListCommunitiesQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>>;
export type ListCommunitiesQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/**
 * There are no properties while the `view_properties` flag is off.
 * @summary List owners or properties with assets in the marketplace
 */
export function useListCommunities<
  TData = Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListCommunitiesParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * There are no properties while the `view_properties` flag is off.
 * @summary List owners or properties with assets in the marketplace
 */
export function useListCommunities<
  TData = Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListCommunitiesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * There are no properties while the `view_properties` flag is off.
 * @summary List owners or properties with assets in the marketplace
 */
export function useListCommunities<
  TData = Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListCommunitiesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * There are no properties while the `view_properties` flag is off.
 * @summary List owners or properties with assets in the marketplace
 */
export function useListCommunities<
  TData = Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListCommunitiesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListCommunitiesHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListCommunitiesQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getGetCommunityUrl = (kind: CommunityKind, id: string) => {
  return `/communities/${encodeURIComponent(String(kind))}/${encodeURIComponent(String(id))}`;
};

/**
 * @summary Get an owner or a property as a community
 */
export const useGetCommunityHook = (): ((
  kind: CommunityKind,
  id: string,
  options?: RequestInit,
) => Promise<Community>) => {
  const customFetcher = useTransport();
  return (kind: CommunityKind, id: string, options?: RequestInit) => {
    return customFetcher(getGetCommunityUrl(kind, id), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetCommunityQueryKey = (kind: CommunityKind, id: string) => {
  return [`/communities/${kind}/${id}`] as const;
};

export const useGetCommunityQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetCommunityHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  kind: CommunityKind,
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetCommunityHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetCommunityQueryKey(kind, id);

  const getCommunity = useGetCommunityHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetCommunityHook>>>> = ({ signal }) =>
    getCommunity(kind, id, { signal });

  return {
    queryKey,
    queryFn,
    enabled: kind !== null && kind !== undefined && id !== null && id !== undefined,
    ...queryOptions,
  } as UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetCommunityHook>>>, TError, TData> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };
};

export type GetCommunityQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetCommunityHook>>>>;
export type GetCommunityQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/** @summary Get an owner or a property as a community */
export function useGetCommunity<
  TData = Awaited<ReturnType<ReturnType<typeof useGetCommunityHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  kind: CommunityKind,
  id: string,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetCommunityHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetCommunityHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetCommunityHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get an owner or a property as a community */
export function useGetCommunity<
  TData = Awaited<ReturnType<ReturnType<typeof useGetCommunityHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  kind: CommunityKind,
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetCommunityHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetCommunityHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetCommunityHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get an owner or a property as a community */
export function useGetCommunity<
  TData = Awaited<ReturnType<ReturnType<typeof useGetCommunityHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  kind: CommunityKind,
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetCommunityHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get an owner or a property as a community */
export function useGetCommunity<
  TData = Awaited<ReturnType<ReturnType<typeof useGetCommunityHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  kind: CommunityKind,
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetCommunityHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetCommunityQueryOptions(kind, id, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getFollowCommunityUrl = (kind: CommunityKind, id: string) => {
  return `/communities/${encodeURIComponent(String(kind))}/${encodeURIComponent(String(id))}/follow`;
};

/**
 * Following it again changes nothing. A person follows up to 1,000 of each kind, and not their own.
 * @summary Follow an owner or a property
 */
export const useFollowCommunityHook = (): ((
  kind: CommunityKind,
  id: string,
  options?: RequestInit,
) => Promise<Community>) => {
  const customFetcher = useTransport();
  return (kind: CommunityKind, id: string, options?: RequestInit) => {
    return customFetcher(getFollowCommunityUrl(kind, id), {
      ...options,
      method: 'PUT',
    });
  };
};

export const getFollowCommunityMutationKey = () => ['followCommunity'] as const;

export const useFollowCommunityMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | TooManyRequestsResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useFollowCommunityHook>>>,
    TError,
    FollowCommunityMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useFollowCommunityHook>>>,
  TError,
  FollowCommunityMutationVariables,
  TContext
> => {
  const mutationKey = getFollowCommunityMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const followCommunity = useFollowCommunityHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useFollowCommunityHook>>>,
    FollowCommunityMutationVariables
  > = (props) => {
    const { kind, id } = props ?? {};

    return followCommunity(kind, id);
  };

  return { mutationFn, ...mutationOptions };
};

export type FollowCommunityMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useFollowCommunityHook>>>>;

export type FollowCommunityMutationError = ErrorType<
  | BadRequestResponse
  | UnauthorizedResponse
  | ForbiddenResponse
  | NotFoundResponse
  | ConflictResponse
  | TooManyRequestsResponse
  | FailureResponse
>;
export type FollowCommunityMutationVariables = { kind: CommunityKind; id: string };

/**
 * Following it again changes nothing. A person follows up to 1,000 of each kind, and not their own.
 * @summary Follow an owner or a property
 */
export const useFollowCommunity = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | TooManyRequestsResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useFollowCommunityHook>>>,
      TError,
      FollowCommunityMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useFollowCommunityHook>>>,
  TError,
  FollowCommunityMutationVariables,
  TContext
> => {
  return useMutation(useFollowCommunityMutationOptions(options), queryClient);
};

export const getUnfollowCommunityUrl = (kind: CommunityKind, id: string) => {
  return `/communities/${encodeURIComponent(String(kind))}/${encodeURIComponent(String(id))}/follow`;
};

/**
 * @summary Stop following an owner or a property
 */
export const useUnfollowCommunityHook = (): ((
  kind: CommunityKind,
  id: string,
  options?: RequestInit,
) => Promise<void>) => {
  const customFetcher = useTransport();
  return (kind: CommunityKind, id: string, options?: RequestInit) => {
    return customFetcher(getUnfollowCommunityUrl(kind, id), {
      ...options,
      method: 'DELETE',
    });
  };
};

export const getUnfollowCommunityMutationKey = () => ['unfollowCommunity'] as const;

export const useUnfollowCommunityMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useUnfollowCommunityHook>>>,
    TError,
    UnfollowCommunityMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useUnfollowCommunityHook>>>,
  TError,
  UnfollowCommunityMutationVariables,
  TContext
> => {
  const mutationKey = getUnfollowCommunityMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const unfollowCommunity = useUnfollowCommunityHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useUnfollowCommunityHook>>>,
    UnfollowCommunityMutationVariables
  > = (props) => {
    const { kind, id } = props ?? {};

    return unfollowCommunity(kind, id);
  };

  return { mutationFn, ...mutationOptions };
};

export type UnfollowCommunityMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useUnfollowCommunityHook>>>
>;

export type UnfollowCommunityMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;
export type UnfollowCommunityMutationVariables = { kind: CommunityKind; id: string };

/** @summary Stop following an owner or a property */
export const useUnfollowCommunity = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useUnfollowCommunityHook>>>,
      TError,
      UnfollowCommunityMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useUnfollowCommunityHook>>>,
  TError,
  UnfollowCommunityMutationVariables,
  TContext
> => {
  return useMutation(useUnfollowCommunityMutationOptions(options), queryClient);
};

export const getCreateProjectUrl = () => {
  return `/project`;
};

/**
 * @summary Create a project
 */
export const useCreateProjectHook = (): ((newProject: NewProject, options?: RequestInit) => Promise<Project>) => {
  const customFetcher = useTransport();
  return (newProject: NewProject, options?: RequestInit) => {
    return customFetcher(getCreateProjectUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(newProject),
    });
  };
};

export const getCreateProjectMutationKey = () => ['createProject'] as const;

export const useCreateProjectMutationOptions = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useCreateProjectHook>>>,
    TError,
    CreateProjectMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useCreateProjectHook>>>,
  TError,
  CreateProjectMutationVariables,
  TContext
> => {
  const mutationKey = getCreateProjectMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const createProject = useCreateProjectHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useCreateProjectHook>>>,
    CreateProjectMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return createProject(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type CreateProjectMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useCreateProjectHook>>>>;
export type CreateProjectMutationBody = NewProject;
export type CreateProjectMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;
export type CreateProjectMutationVariables = { data: NewProject };

/** @summary Create a project */
export const useCreateProject = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useCreateProjectHook>>>,
      TError,
      CreateProjectMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useCreateProjectHook>>>,
  TError,
  CreateProjectMutationVariables,
  TContext
> => {
  return useMutation(useCreateProjectMutationOptions(options), queryClient);
};

export const getListLicenseeProjectsUrl = (params?: ListLicenseeProjectsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ['useCase', 'status', 'phase'];

    if (Array.isArray(value) && explodeParameters.includes(key)) {
      value.forEach((v) => {
        normalizedParams.append(key, v === null ? 'null' : String(v));
      });
      return;
    }

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/project/list/licensee?${stringifiedParams}` : `/project/list/licensee`;
};

/**
 * @summary List the projects that you own
 */
export const useListLicenseeProjectsHook = (): ((
  params?: ListLicenseeProjectsParams,
  options?: RequestInit,
) => Promise<ProjectList>) => {
  const customFetcher = useTransport();
  return (params?: ListLicenseeProjectsParams, options?: RequestInit) => {
    return customFetcher(getListLicenseeProjectsUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListLicenseeProjectsInfiniteQueryKey = (params?: ListLicenseeProjectsParams) => {
  return ['infinite', `/project/list/licensee`, ...(params ? [params] : [])] as const;
};

export const getListLicenseeProjectsQueryKey = (params?: ListLicenseeProjectsParams) => {
  return [`/project/list/licensee`, ...(params ? [params] : [])] as const;
};

export const useListLicenseeProjectsInfiniteQueryOptions = <
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
    ListLicenseeProjectsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicenseeProjectsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicenseeProjectsParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListLicenseeProjectsInfiniteQueryKey(params);

  const listLicenseeProjects = useListLicenseeProjectsHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
    QueryKey,
    ListLicenseeProjectsParams['lastId']
  > = ({ signal, pageParam }) =>
    listLicenseeProjects({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
    TError,
    TData,
    QueryKey,
    ListLicenseeProjectsParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListLicenseeProjectsInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>
>;
export type ListLicenseeProjectsInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the projects that you own */
export function useListLicenseeProjectsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
    ListLicenseeProjectsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListLicenseeProjectsParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicenseeProjectsParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the projects that you own */
export function useListLicenseeProjectsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
    ListLicenseeProjectsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicenseeProjectsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicenseeProjectsParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the projects that you own */
export function useListLicenseeProjectsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
    ListLicenseeProjectsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicenseeProjectsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicenseeProjectsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the projects that you own */
export function useListLicenseeProjectsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
    ListLicenseeProjectsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicenseeProjectsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicenseeProjectsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListLicenseeProjectsInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListLicenseeProjectsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicenseeProjectsParams,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>, TError, TData>
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListLicenseeProjectsQueryKey(params);

  const listLicenseeProjects = useListLicenseeProjectsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>> = ({ signal }) =>
    listLicenseeProjects(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListLicenseeProjectsQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>
>;
export type ListLicenseeProjectsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the projects that you own */
export function useListLicenseeProjects<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListLicenseeProjectsParams,
  options: {
    query: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>, TError, TData>
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the projects that you own */
export function useListLicenseeProjects<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicenseeProjectsParams,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>, TError, TData>
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the projects that you own */
export function useListLicenseeProjects<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicenseeProjectsParams,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>, TError, TData>
    >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the projects that you own */
export function useListLicenseeProjects<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicenseeProjectsParams,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicenseeProjectsHook>>>, TError, TData>
    >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListLicenseeProjectsQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getListLicensorProjectsUrl = (params?: ListLicensorProjectsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ['useCase', 'status', 'phase'];

    if (Array.isArray(value) && explodeParameters.includes(key)) {
      value.forEach((v) => {
        normalizedParams.append(key, v === null ? 'null' : String(v));
      });
      return;
    }

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/project/list/licensor?${stringifiedParams}` : `/project/list/licensor`;
};

/**
 * @summary List the projects that license from you
 */
export const useListLicensorProjectsHook = (): ((
  params?: ListLicensorProjectsParams,
  options?: RequestInit,
) => Promise<ProjectList>) => {
  const customFetcher = useTransport();
  return (params?: ListLicensorProjectsParams, options?: RequestInit) => {
    return customFetcher(getListLicensorProjectsUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListLicensorProjectsInfiniteQueryKey = (params?: ListLicensorProjectsParams) => {
  return ['infinite', `/project/list/licensor`, ...(params ? [params] : [])] as const;
};

export const getListLicensorProjectsQueryKey = (params?: ListLicensorProjectsParams) => {
  return [`/project/list/licensor`, ...(params ? [params] : [])] as const;
};

export const useListLicensorProjectsInfiniteQueryOptions = <
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
    ListLicensorProjectsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicensorProjectsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicensorProjectsParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListLicensorProjectsInfiniteQueryKey(params);

  const listLicensorProjects = useListLicensorProjectsHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
    QueryKey,
    ListLicensorProjectsParams['lastId']
  > = ({ signal, pageParam }) =>
    listLicensorProjects({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
    TError,
    TData,
    QueryKey,
    ListLicensorProjectsParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListLicensorProjectsInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>
>;
export type ListLicensorProjectsInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the projects that license from you */
export function useListLicensorProjectsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
    ListLicensorProjectsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListLicensorProjectsParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicensorProjectsParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the projects that license from you */
export function useListLicensorProjectsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
    ListLicensorProjectsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicensorProjectsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicensorProjectsParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the projects that license from you */
export function useListLicensorProjectsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
    ListLicensorProjectsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicensorProjectsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicensorProjectsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the projects that license from you */
export function useListLicensorProjectsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
    ListLicensorProjectsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicensorProjectsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicensorProjectsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListLicensorProjectsInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListLicensorProjectsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicensorProjectsParams,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>, TError, TData>
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListLicensorProjectsQueryKey(params);

  const listLicensorProjects = useListLicensorProjectsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>> = ({ signal }) =>
    listLicensorProjects(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListLicensorProjectsQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>
>;
export type ListLicensorProjectsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the projects that license from you */
export function useListLicensorProjects<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListLicensorProjectsParams,
  options: {
    query: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>, TError, TData>
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the projects that license from you */
export function useListLicensorProjects<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicensorProjectsParams,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>, TError, TData>
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the projects that license from you */
export function useListLicensorProjects<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicensorProjectsParams,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>, TError, TData>
    >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the projects that license from you */
export function useListLicensorProjects<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicensorProjectsParams,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicensorProjectsHook>>>, TError, TData>
    >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListLicensorProjectsQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getListAssetProjectsUrl = (params: ListAssetProjectsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/project/list/asset?${stringifiedParams}` : `/project/list/asset`;
};

/**
 * @summary List your projects that hold an asset
 */
export const useListAssetProjectsHook = (): ((
  params: ListAssetProjectsParams,
  options?: RequestInit,
) => Promise<ProjectList>) => {
  const customFetcher = useTransport();
  return (params: ListAssetProjectsParams, options?: RequestInit) => {
    return customFetcher(getListAssetProjectsUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListAssetProjectsInfiniteQueryKey = (params?: ListAssetProjectsParams) => {
  return ['infinite', `/project/list/asset`, ...(params ? [params] : [])] as const;
};

export const getListAssetProjectsQueryKey = (params?: ListAssetProjectsParams) => {
  return [`/project/list/asset`, ...(params ? [params] : [])] as const;
};

export const useListAssetProjectsInfiniteQueryOptions = <
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
    ListAssetProjectsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: ListAssetProjectsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetProjectsParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListAssetProjectsInfiniteQueryKey(params);

  const listAssetProjects = useListAssetProjectsHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
    QueryKey,
    ListAssetProjectsParams['lastId']
  > = ({ signal, pageParam }) => listAssetProjects({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
    TError,
    TData,
    QueryKey,
    ListAssetProjectsParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListAssetProjectsInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>
>;
export type ListAssetProjectsInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List your projects that hold an asset */
export function useListAssetProjectsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
    ListAssetProjectsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: ListAssetProjectsParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetProjectsParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List your projects that hold an asset */
export function useListAssetProjectsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
    ListAssetProjectsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: ListAssetProjectsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetProjectsParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List your projects that hold an asset */
export function useListAssetProjectsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
    ListAssetProjectsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: ListAssetProjectsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetProjectsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List your projects that hold an asset */
export function useListAssetProjectsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
    ListAssetProjectsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: ListAssetProjectsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetProjectsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListAssetProjectsInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListAssetProjectsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: ListAssetProjectsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListAssetProjectsQueryKey(params);

  const listAssetProjects = useListAssetProjectsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>> = ({ signal }) =>
    listAssetProjects(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListAssetProjectsQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>
>;
export type ListAssetProjectsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List your projects that hold an asset */
export function useListAssetProjects<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: ListAssetProjectsParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List your projects that hold an asset */
export function useListAssetProjects<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: ListAssetProjectsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List your projects that hold an asset */
export function useListAssetProjects<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: ListAssetProjectsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List your projects that hold an asset */
export function useListAssetProjects<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: ListAssetProjectsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetProjectsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListAssetProjectsQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getUpdateProjectUrl = (id: string) => {
  return `/project/${encodeURIComponent(String(id))}`;
};

/**
 * The use case is fixed while the project has a live license.
 * @summary Change a project
 */
export const useUpdateProjectHook = (): ((
  id: string,
  projectChanges: ProjectChanges,
  options?: RequestInit,
) => Promise<Project>) => {
  const customFetcher = useTransport();
  return (id: string, projectChanges: ProjectChanges, options?: RequestInit) => {
    return customFetcher(getUpdateProjectUrl(id), {
      ...options,
      method: 'PUT',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(projectChanges),
    });
  };
};

export const getUpdateProjectMutationKey = () => ['updateProject'] as const;

export const useUpdateProjectMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useUpdateProjectHook>>>,
    TError,
    UpdateProjectMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useUpdateProjectHook>>>,
  TError,
  UpdateProjectMutationVariables,
  TContext
> => {
  const mutationKey = getUpdateProjectMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const updateProject = useUpdateProjectHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useUpdateProjectHook>>>,
    UpdateProjectMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return updateProject(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type UpdateProjectMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useUpdateProjectHook>>>>;
export type UpdateProjectMutationBody = ProjectChanges;
export type UpdateProjectMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type UpdateProjectMutationVariables = { id: string; data: ProjectChanges };

/**
 * The use case is fixed while the project has a live license.
 * @summary Change a project
 */
export const useUpdateProject = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useUpdateProjectHook>>>,
      TError,
      UpdateProjectMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useUpdateProjectHook>>>,
  TError,
  UpdateProjectMutationVariables,
  TContext
> => {
  return useMutation(useUpdateProjectMutationOptions(options), queryClient);
};

export const getGetProjectUrl = (id: string) => {
  return `/project/${encodeURIComponent(String(id))}/detail`;
};

/**
 * @summary Get a project with its licenses
 */
export const useGetProjectHook = (): ((id: string, options?: RequestInit) => Promise<Project>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getGetProjectUrl(id), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetProjectQueryKey = (id: string) => {
  return [`/project/${id}/detail`] as const;
};

export const useGetProjectQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetProjectHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetProjectHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetProjectQueryKey(id);

  const getProject = useGetProjectHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetProjectHook>>>> = ({ signal }) =>
    getProject(id, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetProjectHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetProjectQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetProjectHook>>>>;
export type GetProjectQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/** @summary Get a project with its licenses */
export function useGetProject<
  TData = Awaited<ReturnType<ReturnType<typeof useGetProjectHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetProjectHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetProjectHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetProjectHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get a project with its licenses */
export function useGetProject<
  TData = Awaited<ReturnType<ReturnType<typeof useGetProjectHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetProjectHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetProjectHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetProjectHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get a project with its licenses */
export function useGetProject<
  TData = Awaited<ReturnType<ReturnType<typeof useGetProjectHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetProjectHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get a project with its licenses */
export function useGetProject<
  TData = Awaited<ReturnType<ReturnType<typeof useGetProjectHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetProjectHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetProjectQueryOptions(id, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getSetProjectStatusUrl = (id: string) => {
  return `/project/${encodeURIComponent(String(id))}/status`;
};

/**
 * For its creator or a licensor. It changes only the lists of the caller's account: the licenses go on, and the other parties are not told.
 * @summary Hide, archive or restore a project
 */
export const useSetProjectStatusHook = (): ((
  id: string,
  projectStatusInput: ProjectStatusInput,
  options?: RequestInit,
) => Promise<Project>) => {
  const customFetcher = useTransport();
  return (id: string, projectStatusInput: ProjectStatusInput, options?: RequestInit) => {
    return customFetcher(getSetProjectStatusUrl(id), {
      ...options,
      method: 'PUT',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(projectStatusInput),
    });
  };
};

export const getSetProjectStatusMutationKey = () => ['setProjectStatus'] as const;

export const useSetProjectStatusMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useSetProjectStatusHook>>>,
    TError,
    SetProjectStatusMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useSetProjectStatusHook>>>,
  TError,
  SetProjectStatusMutationVariables,
  TContext
> => {
  const mutationKey = getSetProjectStatusMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const setProjectStatus = useSetProjectStatusHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useSetProjectStatusHook>>>,
    SetProjectStatusMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return setProjectStatus(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type SetProjectStatusMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useSetProjectStatusHook>>>
>;
export type SetProjectStatusMutationBody = ProjectStatusInput;
export type SetProjectStatusMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;
export type SetProjectStatusMutationVariables = { id: string; data: ProjectStatusInput };

/**
 * For its creator or a licensor. It changes only the lists of the caller's account: the licenses go on, and the other parties are not told.
 * @summary Hide, archive or restore a project
 */
export const useSetProjectStatus = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useSetProjectStatusHook>>>,
      TError,
      SetProjectStatusMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useSetProjectStatusHook>>>,
  TError,
  SetProjectStatusMutationVariables,
  TContext
> => {
  return useMutation(useSetProjectStatusMutationOptions(options), queryClient);
};

export const getAddProjectLinkUrl = (id: string) => {
  return `/project/${encodeURIComponent(String(id))}/link`;
};

/**
 * A link may be added in any phase. Each licensor reviews it when its license reaches that phase.
 * @summary Submit a prototype or build link
 */
export const useAddProjectLinkHook = (): ((
  id: string,
  newProjectLink: NewProjectLink,
  options?: RequestInit,
) => Promise<ProjectLink>) => {
  const customFetcher = useTransport();
  return (id: string, newProjectLink: NewProjectLink, options?: RequestInit) => {
    return customFetcher(getAddProjectLinkUrl(id), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(newProjectLink),
    });
  };
};

export const getAddProjectLinkMutationKey = () => ['addProjectLink'] as const;

export const useAddProjectLinkMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useAddProjectLinkHook>>>,
    TError,
    AddProjectLinkMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useAddProjectLinkHook>>>,
  TError,
  AddProjectLinkMutationVariables,
  TContext
> => {
  const mutationKey = getAddProjectLinkMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const addProjectLink = useAddProjectLinkHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useAddProjectLinkHook>>>,
    AddProjectLinkMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return addProjectLink(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type AddProjectLinkMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useAddProjectLinkHook>>>>;
export type AddProjectLinkMutationBody = NewProjectLink;
export type AddProjectLinkMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type AddProjectLinkMutationVariables = { id: string; data: NewProjectLink };

/**
 * A link may be added in any phase. Each licensor reviews it when its license reaches that phase.
 * @summary Submit a prototype or build link
 */
export const useAddProjectLink = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useAddProjectLinkHook>>>,
      TError,
      AddProjectLinkMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useAddProjectLinkHook>>>,
  TError,
  AddProjectLinkMutationVariables,
  TContext
> => {
  return useMutation(useAddProjectLinkMutationOptions(options), queryClient);
};

export const getRemoveProjectLinkUrl = (id: string, linkId: Id) => {
  return `/project/${encodeURIComponent(String(id))}/link/${encodeURIComponent(String(linkId))}`;
};

/**
 * A prototype link can be removed while a live license is in Prototype, or none is live. A build link can be removed while one is in Development. A review that judged it keeps its copy.
 * @summary Remove a link
 */
export const useRemoveProjectLinkHook = (): ((id: string, linkId: Id, options?: RequestInit) => Promise<void>) => {
  const customFetcher = useTransport();
  return (id: string, linkId: Id, options?: RequestInit) => {
    return customFetcher(getRemoveProjectLinkUrl(id, linkId), {
      ...options,
      method: 'DELETE',
    });
  };
};

export const getRemoveProjectLinkMutationKey = () => ['removeProjectLink'] as const;

export const useRemoveProjectLinkMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useRemoveProjectLinkHook>>>,
    TError,
    RemoveProjectLinkMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useRemoveProjectLinkHook>>>,
  TError,
  RemoveProjectLinkMutationVariables,
  TContext
> => {
  const mutationKey = getRemoveProjectLinkMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const removeProjectLink = useRemoveProjectLinkHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useRemoveProjectLinkHook>>>,
    RemoveProjectLinkMutationVariables
  > = (props) => {
    const { id, linkId } = props ?? {};

    return removeProjectLink(id, linkId);
  };

  return { mutationFn, ...mutationOptions };
};

export type RemoveProjectLinkMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useRemoveProjectLinkHook>>>
>;

export type RemoveProjectLinkMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type RemoveProjectLinkMutationVariables = { id: string; linkId: Id };

/**
 * A prototype link can be removed while a live license is in Prototype, or none is live. A build link can be removed while one is in Development. A review that judged it keeps its copy.
 * @summary Remove a link
 */
export const useRemoveProjectLink = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useRemoveProjectLinkHook>>>,
      TError,
      RemoveProjectLinkMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useRemoveProjectLinkHook>>>,
  TError,
  RemoveProjectLinkMutationVariables,
  TContext
> => {
  return useMutation(useRemoveProjectLinkMutationOptions(options), queryClient);
};

export const getRequestLicenseUrl = () => {
  return `/license`;
};

/**
 * Creates a project and its license, accepts the terms and adds the asset: all of it or nothing. While that license is live, the same request answers it again and creates nothing. An API key also needs `projects:write`.
 * @summary Request a license for one asset
 */
export const useRequestLicenseHook = (): ((
  newLicenseRequest: NewLicenseRequest,
  options?: RequestInit,
) => Promise<LicenseRequest>) => {
  const customFetcher = useTransport();
  return (newLicenseRequest: NewLicenseRequest, options?: RequestInit) => {
    return customFetcher(getRequestLicenseUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(newLicenseRequest),
    });
  };
};

export const getRequestLicenseMutationKey = () => ['requestLicense'] as const;

export const useRequestLicenseMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useRequestLicenseHook>>>,
    TError,
    RequestLicenseMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useRequestLicenseHook>>>,
  TError,
  RequestLicenseMutationVariables,
  TContext
> => {
  const mutationKey = getRequestLicenseMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const requestLicense = useRequestLicenseHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useRequestLicenseHook>>>,
    RequestLicenseMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return requestLicense(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type RequestLicenseMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useRequestLicenseHook>>>>;
export type RequestLicenseMutationBody = NewLicenseRequest;
export type RequestLicenseMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type RequestLicenseMutationVariables = { data: NewLicenseRequest };

/**
 * Creates a project and its license, accepts the terms and adds the asset: all of it or nothing. While that license is live, the same request answers it again and creates nothing. An API key also needs `projects:write`.
 * @summary Request a license for one asset
 */
export const useRequestLicense = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useRequestLicenseHook>>>,
      TError,
      RequestLicenseMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useRequestLicenseHook>>>,
  TError,
  RequestLicenseMutationVariables,
  TContext
> => {
  return useMutation(useRequestLicenseMutationOptions(options), queryClient);
};

export const getUpdateLicenseRequestUrl = () => {
  return `/license`;
};

/**
 * The use case is fixed while the license is live, and accepted terms stay accepted.
 * @summary Change a request's description or schedule
 */
export const useUpdateLicenseRequestHook = (): ((
  licenseRequestChange: LicenseRequestChange,
  options?: RequestInit,
) => Promise<LicenseRequest>) => {
  const customFetcher = useTransport();
  return (licenseRequestChange: LicenseRequestChange, options?: RequestInit) => {
    return customFetcher(getUpdateLicenseRequestUrl(), {
      ...options,
      method: 'PATCH',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(licenseRequestChange),
    });
  };
};

export const getUpdateLicenseRequestMutationKey = () => ['updateLicenseRequest'] as const;

export const useUpdateLicenseRequestMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useUpdateLicenseRequestHook>>>,
    TError,
    UpdateLicenseRequestMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useUpdateLicenseRequestHook>>>,
  TError,
  UpdateLicenseRequestMutationVariables,
  TContext
> => {
  const mutationKey = getUpdateLicenseRequestMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const updateLicenseRequest = useUpdateLicenseRequestHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useUpdateLicenseRequestHook>>>,
    UpdateLicenseRequestMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return updateLicenseRequest(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type UpdateLicenseRequestMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useUpdateLicenseRequestHook>>>
>;
export type UpdateLicenseRequestMutationBody = LicenseRequestChange;
export type UpdateLicenseRequestMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type UpdateLicenseRequestMutationVariables = { data: LicenseRequestChange };

/**
 * The use case is fixed while the license is live, and accepted terms stay accepted.
 * @summary Change a request's description or schedule
 */
export const useUpdateLicenseRequest = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useUpdateLicenseRequestHook>>>,
      TError,
      UpdateLicenseRequestMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useUpdateLicenseRequestHook>>>,
  TError,
  UpdateLicenseRequestMutationVariables,
  TContext
> => {
  return useMutation(useUpdateLicenseRequestMutationOptions(options), queryClient);
};

export const getGetLicenseRequestUrl = (id: string) => {
  return `/license/${encodeURIComponent(String(id))}`;
};

/**
 * @summary Get a license with its documents and events
 */
export const useGetLicenseRequestHook = (): ((id: string, options?: RequestInit) => Promise<LicenseRequest>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getGetLicenseRequestUrl(id), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetLicenseRequestQueryKey = (id: string) => {
  return [`/license/${id}`] as const;
};

export const useGetLicenseRequestQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicenseRequestHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicenseRequestHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetLicenseRequestQueryKey(id);

  const getLicenseRequest = useGetLicenseRequestHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetLicenseRequestHook>>>> = ({ signal }) =>
    getLicenseRequest(id, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetLicenseRequestHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetLicenseRequestQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useGetLicenseRequestHook>>>
>;
export type GetLicenseRequestQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/** @summary Get a license with its documents and events */
export function useGetLicenseRequest<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicenseRequestHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicenseRequestHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetLicenseRequestHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetLicenseRequestHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get a license with its documents and events */
export function useGetLicenseRequest<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicenseRequestHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicenseRequestHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetLicenseRequestHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetLicenseRequestHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get a license with its documents and events */
export function useGetLicenseRequest<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicenseRequestHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicenseRequestHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get a license with its documents and events */
export function useGetLicenseRequest<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicenseRequestHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicenseRequestHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetLicenseRequestQueryOptions(id, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getDescribeLicenseRequestUrl = (id: string) => {
  return `/license/${encodeURIComponent(String(id))}/description`;
};

/**
 * @summary Change a request's description
 */
export const useDescribeLicenseRequestHook = (): ((
  id: string,
  descriptionChange: DescriptionChange,
  options?: RequestInit,
) => Promise<LicenseRequest>) => {
  const customFetcher = useTransport();
  return (id: string, descriptionChange: DescriptionChange, options?: RequestInit) => {
    return customFetcher(getDescribeLicenseRequestUrl(id), {
      ...options,
      method: 'PATCH',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(descriptionChange),
    });
  };
};

export const getDescribeLicenseRequestMutationKey = () => ['describeLicenseRequest'] as const;

export const useDescribeLicenseRequestMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useDescribeLicenseRequestHook>>>,
    TError,
    DescribeLicenseRequestMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useDescribeLicenseRequestHook>>>,
  TError,
  DescribeLicenseRequestMutationVariables,
  TContext
> => {
  const mutationKey = getDescribeLicenseRequestMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const describeLicenseRequest = useDescribeLicenseRequestHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useDescribeLicenseRequestHook>>>,
    DescribeLicenseRequestMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return describeLicenseRequest(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type DescribeLicenseRequestMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useDescribeLicenseRequestHook>>>
>;
export type DescribeLicenseRequestMutationBody = DescriptionChange;
export type DescribeLicenseRequestMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type DescribeLicenseRequestMutationVariables = { id: string; data: DescriptionChange };

/** @summary Change a request's description */
export const useDescribeLicenseRequest = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useDescribeLicenseRequestHook>>>,
      TError,
      DescribeLicenseRequestMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useDescribeLicenseRequestHook>>>,
  TError,
  DescribeLicenseRequestMutationVariables,
  TContext
> => {
  return useMutation(useDescribeLicenseRequestMutationOptions(options), queryClient);
};

export const getSaveMilestoneUrl = (id: string, milestoneId: MilestoneId) => {
  return `/license/${encodeURIComponent(String(id))}/milestone/${encodeURIComponent(String(milestoneId))}`;
};

/**
 * A submission replaces the project's newest link of that type, and answers a denial. It may be made ahead of its phase. Settling a milestone is the review of its phase.
 * @summary Submit, approve or deny a milestone
 */
export const useSaveMilestoneHook = (): ((
  id: string,
  milestoneId: MilestoneId,
  milestoneChange: MilestoneChange,
  options?: RequestInit,
) => Promise<LicenseRequest>) => {
  const customFetcher = useTransport();
  return (id: string, milestoneId: MilestoneId, milestoneChange: MilestoneChange, options?: RequestInit) => {
    return customFetcher(getSaveMilestoneUrl(id, milestoneId), {
      ...options,
      method: 'PATCH',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(milestoneChange),
    });
  };
};

export const getSaveMilestoneMutationKey = () => ['saveMilestone'] as const;

export const useSaveMilestoneMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useSaveMilestoneHook>>>,
    TError,
    SaveMilestoneMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useSaveMilestoneHook>>>,
  TError,
  SaveMilestoneMutationVariables,
  TContext
> => {
  const mutationKey = getSaveMilestoneMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const saveMilestone = useSaveMilestoneHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useSaveMilestoneHook>>>,
    SaveMilestoneMutationVariables
  > = (props) => {
    const { id, milestoneId, data } = props ?? {};

    return saveMilestone(id, milestoneId, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type SaveMilestoneMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useSaveMilestoneHook>>>>;
export type SaveMilestoneMutationBody = MilestoneChange;
export type SaveMilestoneMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type SaveMilestoneMutationVariables = { id: string; milestoneId: MilestoneId; data: MilestoneChange };

/**
 * A submission replaces the project's newest link of that type, and answers a denial. It may be made ahead of its phase. Settling a milestone is the review of its phase.
 * @summary Submit, approve or deny a milestone
 */
export const useSaveMilestone = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useSaveMilestoneHook>>>,
      TError,
      SaveMilestoneMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useSaveMilestoneHook>>>,
  TError,
  SaveMilestoneMutationVariables,
  TContext
> => {
  return useMutation(useSaveMilestoneMutationOptions(options), queryClient);
};

export const getListLicenseUploadsUrl = (id: string) => {
  return `/license/${encodeURIComponent(String(id))}/upload`;
};

/**
 * @summary List a license's documents
 */
export const useListLicenseUploadsHook = (): ((id: string, options?: RequestInit) => Promise<UploadedDocumentList>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getListLicenseUploadsUrl(id), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListLicenseUploadsQueryKey = (id: string) => {
  return [`/license/${id}/upload`] as const;
};

export const useListLicenseUploadsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListLicenseUploadsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicenseUploadsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListLicenseUploadsQueryKey(id);

  const listLicenseUploads = useListLicenseUploadsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListLicenseUploadsHook>>>> = ({ signal }) =>
    listLicenseUploads(id, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListLicenseUploadsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListLicenseUploadsQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListLicenseUploadsHook>>>
>;
export type ListLicenseUploadsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/** @summary List a license's documents */
export function useListLicenseUploads<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicenseUploadsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicenseUploadsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicenseUploadsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicenseUploadsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List a license's documents */
export function useListLicenseUploads<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicenseUploadsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicenseUploadsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicenseUploadsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicenseUploadsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List a license's documents */
export function useListLicenseUploads<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicenseUploadsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicenseUploadsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List a license's documents */
export function useListLicenseUploads<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicenseUploadsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicenseUploadsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListLicenseUploadsQueryOptions(id, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getAddLicenseUploadUrl = (id: string) => {
  return `/license/${encodeURIComponent(String(id))}/upload`;
};

/**
 * As `licenses.addContract`, with the same checks. The contract is named after its file.
 * @summary File a contract, and get the license
 */
export const useAddLicenseUploadHook = (): ((
  id: string,
  documentUpload: DocumentUpload,
  options?: RequestInit,
) => Promise<LicenseRequest>) => {
  const customFetcher = useTransport();
  return (id: string, documentUpload: DocumentUpload, options?: RequestInit) => {
    return customFetcher(getAddLicenseUploadUrl(id), {
      ...options,
      method: 'PATCH',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(documentUpload),
    });
  };
};

export const getAddLicenseUploadMutationKey = () => ['addLicenseUpload'] as const;

export const useAddLicenseUploadMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | TooLargeResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useAddLicenseUploadHook>>>,
    TError,
    AddLicenseUploadMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useAddLicenseUploadHook>>>,
  TError,
  AddLicenseUploadMutationVariables,
  TContext
> => {
  const mutationKey = getAddLicenseUploadMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const addLicenseUpload = useAddLicenseUploadHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useAddLicenseUploadHook>>>,
    AddLicenseUploadMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return addLicenseUpload(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type AddLicenseUploadMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useAddLicenseUploadHook>>>
>;
export type AddLicenseUploadMutationBody = DocumentUpload;
export type AddLicenseUploadMutationError = ErrorType<
  | BadRequestResponse
  | UnauthorizedResponse
  | ForbiddenResponse
  | NotFoundResponse
  | ConflictResponse
  | TooLargeResponse
  | FailureResponse
>;
export type AddLicenseUploadMutationVariables = { id: string; data: DocumentUpload };

/**
 * As `licenses.addContract`, with the same checks. The contract is named after its file.
 * @summary File a contract, and get the license
 */
export const useAddLicenseUpload = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | TooLargeResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useAddLicenseUploadHook>>>,
      TError,
      AddLicenseUploadMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useAddLicenseUploadHook>>>,
  TError,
  AddLicenseUploadMutationVariables,
  TContext
> => {
  return useMutation(useAddLicenseUploadMutationOptions(options), queryClient);
};

export const getRegisterLicenseDocumentUrl = (id: string) => {
  return `/license/${encodeURIComponent(String(id))}/upload`;
};

/**
 * As `licenses.addContract`, with the same checks. The contract is named after its file.
 * @summary File a contract, and get a link to it
 */
export const useRegisterLicenseDocumentHook = (): ((
  id: string,
  documentRegistration: DocumentRegistration,
  options?: RequestInit,
) => Promise<SignedLink>) => {
  const customFetcher = useTransport();
  return (id: string, documentRegistration: DocumentRegistration, options?: RequestInit) => {
    return customFetcher(getRegisterLicenseDocumentUrl(id), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(documentRegistration),
    });
  };
};

export const getRegisterLicenseDocumentMutationKey = () => ['registerLicenseDocument'] as const;

export const useRegisterLicenseDocumentMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | TooLargeResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useRegisterLicenseDocumentHook>>>,
    TError,
    RegisterLicenseDocumentMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useRegisterLicenseDocumentHook>>>,
  TError,
  RegisterLicenseDocumentMutationVariables,
  TContext
> => {
  const mutationKey = getRegisterLicenseDocumentMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const registerLicenseDocument = useRegisterLicenseDocumentHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useRegisterLicenseDocumentHook>>>,
    RegisterLicenseDocumentMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return registerLicenseDocument(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type RegisterLicenseDocumentMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useRegisterLicenseDocumentHook>>>
>;
export type RegisterLicenseDocumentMutationBody = DocumentRegistration;
export type RegisterLicenseDocumentMutationError = ErrorType<
  | BadRequestResponse
  | UnauthorizedResponse
  | ForbiddenResponse
  | NotFoundResponse
  | ConflictResponse
  | TooLargeResponse
  | FailureResponse
>;
export type RegisterLicenseDocumentMutationVariables = { id: string; data: DocumentRegistration };

/**
 * As `licenses.addContract`, with the same checks. The contract is named after its file.
 * @summary File a contract, and get a link to it
 */
export const useRegisterLicenseDocument = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | TooLargeResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useRegisterLicenseDocumentHook>>>,
      TError,
      RegisterLicenseDocumentMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useRegisterLicenseDocumentHook>>>,
  TError,
  RegisterLicenseDocumentMutationVariables,
  TContext
> => {
  return useMutation(useRegisterLicenseDocumentMutationOptions(options), queryClient);
};

export const getGetLicensePreviewUrl = (id: string) => {
  return `/license/${encodeURIComponent(String(id))}/preview`;
};

/**
 * @summary Get a link to a license's newest contract
 */
export const useGetLicensePreviewHook = (): ((id: string, options?: RequestInit) => Promise<SignedLink>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getGetLicensePreviewUrl(id), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetLicensePreviewQueryKey = (id: string) => {
  return [`/license/${id}/preview`] as const;
};

export const useGetLicensePreviewQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicensePreviewHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicensePreviewHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetLicensePreviewQueryKey(id);

  const getLicensePreview = useGetLicensePreviewHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetLicensePreviewHook>>>> = ({ signal }) =>
    getLicensePreview(id, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetLicensePreviewHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetLicensePreviewQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useGetLicensePreviewHook>>>
>;
export type GetLicensePreviewQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/** @summary Get a link to a license's newest contract */
export function useGetLicensePreview<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicensePreviewHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicensePreviewHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetLicensePreviewHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetLicensePreviewHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get a link to a license's newest contract */
export function useGetLicensePreview<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicensePreviewHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicensePreviewHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetLicensePreviewHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetLicensePreviewHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get a link to a license's newest contract */
export function useGetLicensePreview<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicensePreviewHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicensePreviewHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get a link to a license's newest contract */
export function useGetLicensePreview<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicensePreviewHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicensePreviewHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetLicensePreviewQueryOptions(id, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getGetNewRequestPageUrl = (params: GetNewRequestPageParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0
    ? `/frontend/pages/license-request/init?${stringifiedParams}`
    : `/frontend/pages/license-request/init`;
};

/**
 * An API key also needs `assets:read`.
 * @summary Load what is needed to request an asset
 */
export const useGetNewRequestPageHook = (): ((
  params: GetNewRequestPageParams,
  options?: RequestInit,
) => Promise<NewRequestPage>) => {
  const customFetcher = useTransport();
  return (params: GetNewRequestPageParams, options?: RequestInit) => {
    return customFetcher(getGetNewRequestPageUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetNewRequestPageQueryKey = (params?: GetNewRequestPageParams) => {
  return [`/frontend/pages/license-request/init`, ...(params ? [params] : [])] as const;
};

export const useGetNewRequestPageQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetNewRequestPageHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params: GetNewRequestPageParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetNewRequestPageHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetNewRequestPageQueryKey(params);

  const getNewRequestPage = useGetNewRequestPageHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetNewRequestPageHook>>>> = ({ signal }) =>
    getNewRequestPage(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetNewRequestPageHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetNewRequestPageQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useGetNewRequestPageHook>>>
>;
export type GetNewRequestPageQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/**
 * An API key also needs `assets:read`.
 * @summary Load what is needed to request an asset
 */
export function useGetNewRequestPage<
  TData = Awaited<ReturnType<ReturnType<typeof useGetNewRequestPageHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params: GetNewRequestPageParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetNewRequestPageHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetNewRequestPageHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetNewRequestPageHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * An API key also needs `assets:read`.
 * @summary Load what is needed to request an asset
 */
export function useGetNewRequestPage<
  TData = Awaited<ReturnType<ReturnType<typeof useGetNewRequestPageHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params: GetNewRequestPageParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetNewRequestPageHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetNewRequestPageHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetNewRequestPageHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * An API key also needs `assets:read`.
 * @summary Load what is needed to request an asset
 */
export function useGetNewRequestPage<
  TData = Awaited<ReturnType<ReturnType<typeof useGetNewRequestPageHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params: GetNewRequestPageParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetNewRequestPageHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * An API key also needs `assets:read`.
 * @summary Load what is needed to request an asset
 */
export function useGetNewRequestPage<
  TData = Awaited<ReturnType<ReturnType<typeof useGetNewRequestPageHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params: GetNewRequestPageParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetNewRequestPageHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetNewRequestPageQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getGetRequestPageUrl = (params: GetRequestPageParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0
    ? `/frontend/pages/license-request/edit?${stringifiedParams}`
    : `/frontend/pages/license-request/edit`;
};

/**
 * For either party. An API key also needs `assets:read`.
 * @summary Load a request with its asset
 */
export const useGetRequestPageHook = (): ((
  params: GetRequestPageParams,
  options?: RequestInit,
) => Promise<RequestPage>) => {
  const customFetcher = useTransport();
  return (params: GetRequestPageParams, options?: RequestInit) => {
    return customFetcher(getGetRequestPageUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetRequestPageQueryKey = (params?: GetRequestPageParams) => {
  return [`/frontend/pages/license-request/edit`, ...(params ? [params] : [])] as const;
};

export const useGetRequestPageQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetRequestPageHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params: GetRequestPageParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetRequestPageHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetRequestPageQueryKey(params);

  const getRequestPage = useGetRequestPageHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetRequestPageHook>>>> = ({ signal }) =>
    getRequestPage(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetRequestPageHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetRequestPageQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetRequestPageHook>>>>;
export type GetRequestPageQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/**
 * For either party. An API key also needs `assets:read`.
 * @summary Load a request with its asset
 */
export function useGetRequestPage<
  TData = Awaited<ReturnType<ReturnType<typeof useGetRequestPageHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params: GetRequestPageParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetRequestPageHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetRequestPageHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetRequestPageHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * For either party. An API key also needs `assets:read`.
 * @summary Load a request with its asset
 */
export function useGetRequestPage<
  TData = Awaited<ReturnType<ReturnType<typeof useGetRequestPageHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params: GetRequestPageParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetRequestPageHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetRequestPageHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetRequestPageHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * For either party. An API key also needs `assets:read`.
 * @summary Load a request with its asset
 */
export function useGetRequestPage<
  TData = Awaited<ReturnType<ReturnType<typeof useGetRequestPageHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params: GetRequestPageParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetRequestPageHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * For either party. An API key also needs `assets:read`.
 * @summary Load a request with its asset
 */
export function useGetRequestPage<
  TData = Awaited<ReturnType<ReturnType<typeof useGetRequestPageHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params: GetRequestPageParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetRequestPageHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetRequestPageQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getCreateLicenseUrl = (params: CreateLicenseParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/licenses/v2?${stringifiedParams}` : `/licenses/v2`;
};

/**
 * It starts empty, Tentative and in Prototype. Accept the terms, then add assets. A project has one live license at most with each licensor.
 * @summary Start a license between a project and an owner
 */
export const useCreateLicenseHook = (): ((params: CreateLicenseParams, options?: RequestInit) => Promise<License>) => {
  const customFetcher = useTransport();
  return (params: CreateLicenseParams, options?: RequestInit) => {
    return customFetcher(getCreateLicenseUrl(params), {
      ...options,
      method: 'POST',
    });
  };
};

export const getCreateLicenseMutationKey = () => ['createLicense'] as const;

export const useCreateLicenseMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useCreateLicenseHook>>>,
    TError,
    CreateLicenseMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useCreateLicenseHook>>>,
  TError,
  CreateLicenseMutationVariables,
  TContext
> => {
  const mutationKey = getCreateLicenseMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const createLicense = useCreateLicenseHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useCreateLicenseHook>>>,
    CreateLicenseMutationVariables
  > = (props) => {
    const { params } = props ?? {};

    return createLicense(params);
  };

  return { mutationFn, ...mutationOptions };
};

export type CreateLicenseMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useCreateLicenseHook>>>>;

export type CreateLicenseMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type CreateLicenseMutationVariables = { params: CreateLicenseParams };

/**
 * It starts empty, Tentative and in Prototype. Accept the terms, then add assets. A project has one live license at most with each licensor.
 * @summary Start a license between a project and an owner
 */
export const useCreateLicense = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useCreateLicenseHook>>>,
      TError,
      CreateLicenseMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useCreateLicenseHook>>>,
  TError,
  CreateLicenseMutationVariables,
  TContext
> => {
  return useMutation(useCreateLicenseMutationOptions(options), queryClient);
};

export const getSearchLicensesUrl = () => {
  return `/licenses/v2/search`;
};

/**
 * @summary Find licenses by project, licensor and status
 */
export const useSearchLicensesHook = (): ((
  licenseSearch: LicenseSearch,
  options?: RequestInit,
) => Promise<LicenseList>) => {
  const customFetcher = useTransport();
  return (licenseSearch: LicenseSearch, options?: RequestInit) => {
    return customFetcher(getSearchLicensesUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(licenseSearch),
    });
  };
};

export const getSearchLicensesQueryKey = (licenseSearch?: LicenseSearch) => {
  return ['POST', `/licenses/v2/search`, licenseSearch] as const;
};

export const useSearchLicensesQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useSearchLicensesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  licenseSearch: LicenseSearch,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchLicensesHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getSearchLicensesQueryKey(licenseSearch);

  const searchLicenses = useSearchLicensesHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useSearchLicensesHook>>>> = ({ signal }) =>
    searchLicenses(licenseSearch, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useSearchLicensesHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type SearchLicensesQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useSearchLicensesHook>>>>;
export type SearchLicensesQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary Find licenses by project, licensor and status */
export function useSearchLicenses<
  TData = Awaited<ReturnType<ReturnType<typeof useSearchLicensesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  licenseSearch: LicenseSearch,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchLicensesHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useSearchLicensesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useSearchLicensesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Find licenses by project, licensor and status */
export function useSearchLicenses<
  TData = Awaited<ReturnType<ReturnType<typeof useSearchLicensesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  licenseSearch: LicenseSearch,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchLicensesHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useSearchLicensesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useSearchLicensesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Find licenses by project, licensor and status */
export function useSearchLicenses<
  TData = Awaited<ReturnType<ReturnType<typeof useSearchLicensesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  licenseSearch: LicenseSearch,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchLicensesHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Find licenses by project, licensor and status */
export function useSearchLicenses<
  TData = Awaited<ReturnType<ReturnType<typeof useSearchLicensesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  licenseSearch: LicenseSearch,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchLicensesHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useSearchLicensesQueryOptions(licenseSearch, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getListLicenseInboxUrl = (params?: ListLicenseInboxParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ['kind'];

    if (Array.isArray(value) && explodeParameters.includes(key)) {
      value.forEach((v) => {
        normalizedParams.append(key, v === null ? 'null' : String(v));
      });
      return;
    }

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/licenses/inbox?${stringifiedParams}` : `/licenses/inbox`;
};

/**
 * An item leaves when it is answered or withdrawn, or when its license ends.
 * @summary List what waits for you
 */
export const useListLicenseInboxHook = (): ((
  params?: ListLicenseInboxParams,
  options?: RequestInit,
) => Promise<InboxList>) => {
  const customFetcher = useTransport();
  return (params?: ListLicenseInboxParams, options?: RequestInit) => {
    return customFetcher(getListLicenseInboxUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListLicenseInboxInfiniteQueryKey = (params?: ListLicenseInboxParams) => {
  return ['infinite', `/licenses/inbox`, ...(params ? [params] : [])] as const;
};

export const getListLicenseInboxQueryKey = (params?: ListLicenseInboxParams) => {
  return [`/licenses/inbox`, ...(params ? [params] : [])] as const;
};

export const useListLicenseInboxInfiniteQueryOptions = <
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
    ListLicenseInboxParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicenseInboxParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicenseInboxParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListLicenseInboxInfiniteQueryKey(params);

  const listLicenseInbox = useListLicenseInboxHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
    QueryKey,
    ListLicenseInboxParams['lastId']
  > = ({ signal, pageParam }) => listLicenseInbox({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
    TError,
    TData,
    QueryKey,
    ListLicenseInboxParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListLicenseInboxInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>
>;
export type ListLicenseInboxInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/**
 * An item leaves when it is answered or withdrawn, or when its license ends.
 * @summary List what waits for you
 */
export function useListLicenseInboxInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
    ListLicenseInboxParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListLicenseInboxParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicenseInboxParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * An item leaves when it is answered or withdrawn, or when its license ends.
 * @summary List what waits for you
 */
export function useListLicenseInboxInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
    ListLicenseInboxParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicenseInboxParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicenseInboxParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * An item leaves when it is answered or withdrawn, or when its license ends.
 * @summary List what waits for you
 */
export function useListLicenseInboxInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
    ListLicenseInboxParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicenseInboxParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicenseInboxParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * An item leaves when it is answered or withdrawn, or when its license ends.
 * @summary List what waits for you
 */
export function useListLicenseInboxInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
    ListLicenseInboxParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicenseInboxParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicenseInboxParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListLicenseInboxInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListLicenseInboxQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicenseInboxParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListLicenseInboxQueryKey(params);

  const listLicenseInbox = useListLicenseInboxHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>> = ({ signal }) =>
    listLicenseInbox(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListLicenseInboxQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>>;
export type ListLicenseInboxQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/**
 * An item leaves when it is answered or withdrawn, or when its license ends.
 * @summary List what waits for you
 */
export function useListLicenseInbox<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListLicenseInboxParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * An item leaves when it is answered or withdrawn, or when its license ends.
 * @summary List what waits for you
 */
export function useListLicenseInbox<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicenseInboxParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * An item leaves when it is answered or withdrawn, or when its license ends.
 * @summary List what waits for you
 */
export function useListLicenseInbox<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicenseInboxParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * An item leaves when it is answered or withdrawn, or when its license ends.
 * @summary List what waits for you
 */
export function useListLicenseInbox<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListLicenseInboxParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicenseInboxHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListLicenseInboxQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getListLicensesUrl = (party: Party, params?: ListLicensesParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ['status', 'displayStatus', 'phase'];

    if (Array.isArray(value) && explodeParameters.includes(key)) {
      value.forEach((v) => {
        normalizedParams.append(key, v === null ? 'null' : String(v));
      });
      return;
    }

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0
    ? `/licenses/party/${encodeURIComponent(String(party))}?${stringifiedParams}`
    : `/licenses/party/${encodeURIComponent(String(party))}`;
};

/**
 * @summary List your licenses as licensor or licensee
 */
export const useListLicensesHook = (): ((
  party: Party,
  params?: ListLicensesParams,
  options?: RequestInit,
) => Promise<LicenseList>) => {
  const customFetcher = useTransport();
  return (party: Party, params?: ListLicensesParams, options?: RequestInit) => {
    return customFetcher(getListLicensesUrl(party, params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListLicensesInfiniteQueryKey = (party: Party, params?: ListLicensesParams) => {
  return ['infinite', `/licenses/party/${party}`, ...(params ? [params] : [])] as const;
};

export const getListLicensesQueryKey = (party: Party, params?: ListLicensesParams) => {
  return [`/licenses/party/${party}`, ...(params ? [params] : [])] as const;
};

export const useListLicensesInfiniteQueryOptions = <
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>, ListLicensesParams['lastId']>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  party: Party,
  params?: ListLicensesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicensesParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListLicensesInfiniteQueryKey(party, params);

  const listLicenses = useListLicensesHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>,
    QueryKey,
    ListLicensesParams['lastId']
  > = ({ signal, pageParam }) =>
    listLicenses(party, { ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return {
    queryKey,
    queryFn,
    enabled: party !== null && party !== undefined,
    ...queryOptions,
  } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>,
    TError,
    TData,
    QueryKey,
    ListLicensesParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListLicensesInfiniteQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>>;
export type ListLicensesInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/** @summary List your licenses as licensor or licensee */
export function useListLicensesInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>, ListLicensesParams['lastId']>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  party: Party,
  params: undefined | ListLicensesParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicensesParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List your licenses as licensor or licensee */
export function useListLicensesInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>, ListLicensesParams['lastId']>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  party: Party,
  params?: ListLicensesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicensesParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List your licenses as licensor or licensee */
export function useListLicensesInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>, ListLicensesParams['lastId']>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  party: Party,
  params?: ListLicensesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicensesParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List your licenses as licensor or licensee */
export function useListLicensesInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>, ListLicensesParams['lastId']>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  party: Party,
  params?: ListLicensesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicensesParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListLicensesInfiniteQueryOptions(party, params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListLicensesQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  party: Party,
  params?: ListLicensesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListLicensesQueryKey(party, params);

  const listLicenses = useListLicensesHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>> = ({ signal }) =>
    listLicenses(party, params, { signal });

  return { queryKey, queryFn, enabled: party !== null && party !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListLicensesQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>>;
export type ListLicensesQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/** @summary List your licenses as licensor or licensee */
export function useListLicenses<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  party: Party,
  params: undefined | ListLicensesParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List your licenses as licensor or licensee */
export function useListLicenses<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  party: Party,
  params?: ListLicensesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List your licenses as licensor or licensee */
export function useListLicenses<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  party: Party,
  params?: ListLicensesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List your licenses as licensor or licensee */
export function useListLicenses<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  party: Party,
  params?: ListLicensesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicensesHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListLicensesQueryOptions(party, params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getGetLicenseUrl = (id: string) => {
  return `/licenses/v2/${encodeURIComponent(String(id))}`;
};

/**
 * @summary Get a license
 */
export const useGetLicenseHook = (): ((id: string, options?: RequestInit) => Promise<License>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getGetLicenseUrl(id), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetLicenseQueryKey = (id: string) => {
  return [`/licenses/v2/${id}`] as const;
};

export const useGetLicenseQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicenseHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicenseHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetLicenseQueryKey(id);

  const getLicense = useGetLicenseHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetLicenseHook>>>> = ({ signal }) =>
    getLicense(id, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetLicenseHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetLicenseQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetLicenseHook>>>>;
export type GetLicenseQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/** @summary Get a license */
export function useGetLicense<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicenseHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicenseHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetLicenseHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetLicenseHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get a license */
export function useGetLicense<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicenseHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicenseHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetLicenseHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetLicenseHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get a license */
export function useGetLicense<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicenseHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicenseHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get a license */
export function useGetLicense<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicenseHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicenseHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetLicenseQueryOptions(id, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getAcceptLicenseTermsUrl = (id: string, termsId: Id, params?: AcceptLicenseTermsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0
    ? `/licenses/v2/${encodeURIComponent(String(id))}/terms-of-use/${encodeURIComponent(String(termsId))}?${stringifiedParams}`
    : `/licenses/v2/${encodeURIComponent(String(id))}/terms-of-use/${encodeURIComponent(String(termsId))}`;
};

/**
 * Records the revision, the person and the time. The id `default` accepts the default terms. Any other terms must be the licensor's own.
 * @summary Accept terms of use
 */
export const useAcceptLicenseTermsHook = (): ((
  id: string,
  termsId: Id,
  params?: AcceptLicenseTermsParams,
  options?: RequestInit,
) => Promise<License>) => {
  const customFetcher = useTransport();
  return (id: string, termsId: Id, params?: AcceptLicenseTermsParams, options?: RequestInit) => {
    return customFetcher(getAcceptLicenseTermsUrl(id, termsId, params), {
      ...options,
      method: 'PUT',
    });
  };
};

export const getAcceptLicenseTermsMutationKey = () => ['acceptLicenseTerms'] as const;

export const useAcceptLicenseTermsMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useAcceptLicenseTermsHook>>>,
    TError,
    AcceptLicenseTermsMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useAcceptLicenseTermsHook>>>,
  TError,
  AcceptLicenseTermsMutationVariables,
  TContext
> => {
  const mutationKey = getAcceptLicenseTermsMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const acceptLicenseTerms = useAcceptLicenseTermsHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useAcceptLicenseTermsHook>>>,
    AcceptLicenseTermsMutationVariables
  > = (props) => {
    const { id, termsId, params } = props ?? {};

    return acceptLicenseTerms(id, termsId, params);
  };

  return { mutationFn, ...mutationOptions };
};

export type AcceptLicenseTermsMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useAcceptLicenseTermsHook>>>
>;

export type AcceptLicenseTermsMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type AcceptLicenseTermsMutationVariables = { id: string; termsId: Id; params?: AcceptLicenseTermsParams };

/**
 * Records the revision, the person and the time. The id `default` accepts the default terms. Any other terms must be the licensor's own.
 * @summary Accept terms of use
 */
export const useAcceptLicenseTerms = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useAcceptLicenseTermsHook>>>,
      TError,
      AcceptLicenseTermsMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useAcceptLicenseTermsHook>>>,
  TError,
  AcceptLicenseTermsMutationVariables,
  TContext
> => {
  return useMutation(useAcceptLicenseTermsMutationOptions(options), queryClient);
};

export const getAddLicenseAssetUrl = (id: string, assetId: string) => {
  return `/licenses/v2/${encodeURIComponent(String(id))}/asset/${encodeURIComponent(String(assetId))}`;
};

/**
 * Freezes the asset's terms, version and file hashes. In Prototype it is Approved at once, unless its terms ask for approval or this licensor has revoked a license or an asset of yours. In later phases it is Pending. After contract approval, approving it amends the license.
 * @summary Add an asset to a license
 */
export const useAddLicenseAssetHook = (): ((
  id: string,
  assetId: string,
  options?: RequestInit,
) => Promise<License>) => {
  const customFetcher = useTransport();
  return (id: string, assetId: string, options?: RequestInit) => {
    return customFetcher(getAddLicenseAssetUrl(id, assetId), {
      ...options,
      method: 'PUT',
    });
  };
};

export const getAddLicenseAssetMutationKey = () => ['addLicenseAsset'] as const;

export const useAddLicenseAssetMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useAddLicenseAssetHook>>>,
    TError,
    AddLicenseAssetMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useAddLicenseAssetHook>>>,
  TError,
  AddLicenseAssetMutationVariables,
  TContext
> => {
  const mutationKey = getAddLicenseAssetMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const addLicenseAsset = useAddLicenseAssetHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useAddLicenseAssetHook>>>,
    AddLicenseAssetMutationVariables
  > = (props) => {
    const { id, assetId } = props ?? {};

    return addLicenseAsset(id, assetId);
  };

  return { mutationFn, ...mutationOptions };
};

export type AddLicenseAssetMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useAddLicenseAssetHook>>>>;

export type AddLicenseAssetMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type AddLicenseAssetMutationVariables = { id: string; assetId: string };

/**
 * Freezes the asset's terms, version and file hashes. In Prototype it is Approved at once, unless its terms ask for approval or this licensor has revoked a license or an asset of yours. In later phases it is Pending. After contract approval, approving it amends the license.
 * @summary Add an asset to a license
 */
export const useAddLicenseAsset = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useAddLicenseAssetHook>>>,
      TError,
      AddLicenseAssetMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useAddLicenseAssetHook>>>,
  TError,
  AddLicenseAssetMutationVariables,
  TContext
> => {
  return useMutation(useAddLicenseAssetMutationOptions(options), queryClient);
};

export const getRemoveLicenseAssetUrl = (id: string, assetId: string) => {
  return `/licenses/v2/${encodeURIComponent(String(id))}/asset/${encodeURIComponent(String(assetId))}`;
};

/**
 * After contract approval, taking an Approved asset off is an amendment.
 * @summary Take an asset off a license
 */
export const useRemoveLicenseAssetHook = (): ((
  id: string,
  assetId: string,
  options?: RequestInit,
) => Promise<License>) => {
  const customFetcher = useTransport();
  return (id: string, assetId: string, options?: RequestInit) => {
    return customFetcher(getRemoveLicenseAssetUrl(id, assetId), {
      ...options,
      method: 'DELETE',
    });
  };
};

export const getRemoveLicenseAssetMutationKey = () => ['removeLicenseAsset'] as const;

export const useRemoveLicenseAssetMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useRemoveLicenseAssetHook>>>,
    TError,
    RemoveLicenseAssetMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useRemoveLicenseAssetHook>>>,
  TError,
  RemoveLicenseAssetMutationVariables,
  TContext
> => {
  const mutationKey = getRemoveLicenseAssetMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const removeLicenseAsset = useRemoveLicenseAssetHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useRemoveLicenseAssetHook>>>,
    RemoveLicenseAssetMutationVariables
  > = (props) => {
    const { id, assetId } = props ?? {};

    return removeLicenseAsset(id, assetId);
  };

  return { mutationFn, ...mutationOptions };
};

export type RemoveLicenseAssetMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useRemoveLicenseAssetHook>>>
>;

export type RemoveLicenseAssetMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type RemoveLicenseAssetMutationVariables = { id: string; assetId: string };

/**
 * After contract approval, taking an Approved asset off is an amendment.
 * @summary Take an asset off a license
 */
export const useRemoveLicenseAsset = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useRemoveLicenseAssetHook>>>,
      TError,
      RemoveLicenseAssetMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useRemoveLicenseAssetHook>>>,
  TError,
  RemoveLicenseAssetMutationVariables,
  TContext
> => {
  return useMutation(useRemoveLicenseAssetMutationOptions(options), queryClient);
};

export const getReviewLicenseAssetUrl = (id: string, assetId: string) => {
  return `/licenses/v2/${encodeURIComponent(String(id))}/asset/${encodeURIComponent(String(assetId))}/review`;
};

/**
 * @summary Approve or deny a Pending asset
 */
export const useReviewLicenseAssetHook = (): ((
  id: string,
  assetId: string,
  assetReviewInput: AssetReviewInput,
  options?: RequestInit,
) => Promise<License>) => {
  const customFetcher = useTransport();
  return (id: string, assetId: string, assetReviewInput: AssetReviewInput, options?: RequestInit) => {
    return customFetcher(getReviewLicenseAssetUrl(id, assetId), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(assetReviewInput),
    });
  };
};

export const getReviewLicenseAssetMutationKey = () => ['reviewLicenseAsset'] as const;

export const useReviewLicenseAssetMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useReviewLicenseAssetHook>>>,
    TError,
    ReviewLicenseAssetMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useReviewLicenseAssetHook>>>,
  TError,
  ReviewLicenseAssetMutationVariables,
  TContext
> => {
  const mutationKey = getReviewLicenseAssetMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const reviewLicenseAsset = useReviewLicenseAssetHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useReviewLicenseAssetHook>>>,
    ReviewLicenseAssetMutationVariables
  > = (props) => {
    const { id, assetId, data } = props ?? {};

    return reviewLicenseAsset(id, assetId, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type ReviewLicenseAssetMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useReviewLicenseAssetHook>>>
>;
export type ReviewLicenseAssetMutationBody = AssetReviewInput;
export type ReviewLicenseAssetMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type ReviewLicenseAssetMutationVariables = { id: string; assetId: string; data: AssetReviewInput };

/** @summary Approve or deny a Pending asset */
export const useReviewLicenseAsset = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useReviewLicenseAssetHook>>>,
      TError,
      ReviewLicenseAssetMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useReviewLicenseAssetHook>>>,
  TError,
  ReviewLicenseAssetMutationVariables,
  TContext
> => {
  return useMutation(useReviewLicenseAssetMutationOptions(options), queryClient);
};

export const getRevokeLicenseAssetUrl = (id: string, assetId: string) => {
  return `/licenses/v2/${encodeURIComponent(String(id))}/asset/${encodeURIComponent(String(assetId))}/revocation`;
};

/**
 * For the licensor, in any phase, and final. Revoking the last Approved or Pending asset revokes the license.
 * @summary Revoke one asset
 */
export const useRevokeLicenseAssetHook = (): ((
  id: string,
  assetId: string,
  revocation: Revocation,
  options?: RequestInit,
) => Promise<License>) => {
  const customFetcher = useTransport();
  return (id: string, assetId: string, revocation: Revocation, options?: RequestInit) => {
    return customFetcher(getRevokeLicenseAssetUrl(id, assetId), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(revocation),
    });
  };
};

export const getRevokeLicenseAssetMutationKey = () => ['revokeLicenseAsset'] as const;

export const useRevokeLicenseAssetMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useRevokeLicenseAssetHook>>>,
    TError,
    RevokeLicenseAssetMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useRevokeLicenseAssetHook>>>,
  TError,
  RevokeLicenseAssetMutationVariables,
  TContext
> => {
  const mutationKey = getRevokeLicenseAssetMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const revokeLicenseAsset = useRevokeLicenseAssetHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useRevokeLicenseAssetHook>>>,
    RevokeLicenseAssetMutationVariables
  > = (props) => {
    const { id, assetId, data } = props ?? {};

    return revokeLicenseAsset(id, assetId, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type RevokeLicenseAssetMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useRevokeLicenseAssetHook>>>
>;
export type RevokeLicenseAssetMutationBody = Revocation;
export type RevokeLicenseAssetMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type RevokeLicenseAssetMutationVariables = { id: string; assetId: string; data: Revocation };

/**
 * For the licensor, in any phase, and final. Revoking the last Approved or Pending asset revokes the license.
 * @summary Revoke one asset
 */
export const useRevokeLicenseAsset = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useRevokeLicenseAssetHook>>>,
      TError,
      RevokeLicenseAssetMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useRevokeLicenseAssetHook>>>,
  TError,
  RevokeLicenseAssetMutationVariables,
  TContext
> => {
  return useMutation(useRevokeLicenseAssetMutationOptions(options), queryClient);
};

export const getChangeLicenseScheduleUrl = (id: string) => {
  return `/licenses/v2/${encodeURIComponent(String(id))}/schedule`;
};

/**
 * Either party may, until contract approval; after it, propose an amendment. The licensor's change waits for the licensee to accept it. A licensee's change that names the current `revision` also accepts what the licensor had changed in the schedule.
 * @summary Change the schedule
 */
export const useChangeLicenseScheduleHook = (): ((
  id: string,
  scheduleChange: ScheduleChange,
  options?: RequestInit,
) => Promise<License>) => {
  const customFetcher = useTransport();
  return (id: string, scheduleChange: ScheduleChange, options?: RequestInit) => {
    return customFetcher(getChangeLicenseScheduleUrl(id), {
      ...options,
      method: 'PATCH',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(scheduleChange),
    });
  };
};

export const getChangeLicenseScheduleMutationKey = () => ['changeLicenseSchedule'] as const;

export const useChangeLicenseScheduleMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useChangeLicenseScheduleHook>>>,
    TError,
    ChangeLicenseScheduleMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useChangeLicenseScheduleHook>>>,
  TError,
  ChangeLicenseScheduleMutationVariables,
  TContext
> => {
  const mutationKey = getChangeLicenseScheduleMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const changeLicenseSchedule = useChangeLicenseScheduleHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useChangeLicenseScheduleHook>>>,
    ChangeLicenseScheduleMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return changeLicenseSchedule(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type ChangeLicenseScheduleMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useChangeLicenseScheduleHook>>>
>;
export type ChangeLicenseScheduleMutationBody = ScheduleChange;
export type ChangeLicenseScheduleMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type ChangeLicenseScheduleMutationVariables = { id: string; data: ScheduleChange };

/**
 * Either party may, until contract approval; after it, propose an amendment. The licensor's change waits for the licensee to accept it. A licensee's change that names the current `revision` also accepts what the licensor had changed in the schedule.
 * @summary Change the schedule
 */
export const useChangeLicenseSchedule = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useChangeLicenseScheduleHook>>>,
      TError,
      ChangeLicenseScheduleMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useChangeLicenseScheduleHook>>>,
  TError,
  ChangeLicenseScheduleMutationVariables,
  TContext
> => {
  return useMutation(useChangeLicenseScheduleMutationOptions(options), queryClient);
};

export const getAcceptLicenseScheduleUrl = (id: string) => {
  return `/licenses/v2/${encodeURIComponent(String(id))}/schedule/acceptance`;
};

/**
 * The licensee agrees to what `awaitingLicensee` lists. Until then the contract cannot be approved.
 * @summary Accept the licensor's schedule and contract
 */
export const useAcceptLicenseScheduleHook = (): ((
  id: string,
  scheduleAcceptance: ScheduleAcceptance,
  options?: RequestInit,
) => Promise<License>) => {
  const customFetcher = useTransport();
  return (id: string, scheduleAcceptance: ScheduleAcceptance, options?: RequestInit) => {
    return customFetcher(getAcceptLicenseScheduleUrl(id), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(scheduleAcceptance),
    });
  };
};

export const getAcceptLicenseScheduleMutationKey = () => ['acceptLicenseSchedule'] as const;

export const useAcceptLicenseScheduleMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useAcceptLicenseScheduleHook>>>,
    TError,
    AcceptLicenseScheduleMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useAcceptLicenseScheduleHook>>>,
  TError,
  AcceptLicenseScheduleMutationVariables,
  TContext
> => {
  const mutationKey = getAcceptLicenseScheduleMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const acceptLicenseSchedule = useAcceptLicenseScheduleHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useAcceptLicenseScheduleHook>>>,
    AcceptLicenseScheduleMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return acceptLicenseSchedule(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type AcceptLicenseScheduleMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useAcceptLicenseScheduleHook>>>
>;
export type AcceptLicenseScheduleMutationBody = ScheduleAcceptance;
export type AcceptLicenseScheduleMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type AcceptLicenseScheduleMutationVariables = { id: string; data: ScheduleAcceptance };

/**
 * The licensee agrees to what `awaitingLicensee` lists. Until then the contract cannot be approved.
 * @summary Accept the licensor's schedule and contract
 */
export const useAcceptLicenseSchedule = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useAcceptLicenseScheduleHook>>>,
      TError,
      AcceptLicenseScheduleMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useAcceptLicenseScheduleHook>>>,
  TError,
  AcceptLicenseScheduleMutationVariables,
  TContext
> => {
  return useMutation(useAcceptLicenseScheduleMutationOptions(options), queryClient);
};

export const getExtendLicenseUrl = (id: string) => {
  return `/licenses/v2/${encodeURIComponent(String(id))}/extension`;
};

/**
 * For the licensor. Once the term runs, a longer one is an amendment.
 * @summary Give more time before contract approval
 */
export const useExtendLicenseHook = (): ((
  id: string,
  extension: Extension,
  options?: RequestInit,
) => Promise<License>) => {
  const customFetcher = useTransport();
  return (id: string, extension: Extension, options?: RequestInit) => {
    return customFetcher(getExtendLicenseUrl(id), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(extension),
    });
  };
};

export const getExtendLicenseMutationKey = () => ['extendLicense'] as const;

export const useExtendLicenseMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useExtendLicenseHook>>>,
    TError,
    ExtendLicenseMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useExtendLicenseHook>>>,
  TError,
  ExtendLicenseMutationVariables,
  TContext
> => {
  const mutationKey = getExtendLicenseMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const extendLicense = useExtendLicenseHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useExtendLicenseHook>>>,
    ExtendLicenseMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return extendLicense(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type ExtendLicenseMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useExtendLicenseHook>>>>;
export type ExtendLicenseMutationBody = Extension;
export type ExtendLicenseMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type ExtendLicenseMutationVariables = { id: string; data: Extension };

/**
 * For the licensor. Once the term runs, a longer one is an amendment.
 * @summary Give more time before contract approval
 */
export const useExtendLicense = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useExtendLicenseHook>>>,
      TError,
      ExtendLicenseMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useExtendLicenseHook>>>,
  TError,
  ExtendLicenseMutationVariables,
  TContext
> => {
  return useMutation(useExtendLicenseMutationOptions(options), queryClient);
};

export const getProposeAmendmentUrl = (id: string) => {
  return `/licenses/v2/${encodeURIComponent(String(id))}/amendments`;
};

/**
 * Either party proposes and the other decides. A license has one open proposal at a time. Nothing changes until it is accepted.
 * @summary Propose an amendment, a renewal or a successor
 */
export const useProposeAmendmentHook = (): ((
  id: string,
  newAmendment: NewAmendment,
  options?: RequestInit,
) => Promise<Amendment>) => {
  const customFetcher = useTransport();
  return (id: string, newAmendment: NewAmendment, options?: RequestInit) => {
    return customFetcher(getProposeAmendmentUrl(id), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(newAmendment),
    });
  };
};

export const getProposeAmendmentMutationKey = () => ['proposeAmendment'] as const;

export const useProposeAmendmentMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useProposeAmendmentHook>>>,
    TError,
    ProposeAmendmentMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useProposeAmendmentHook>>>,
  TError,
  ProposeAmendmentMutationVariables,
  TContext
> => {
  const mutationKey = getProposeAmendmentMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const proposeAmendment = useProposeAmendmentHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useProposeAmendmentHook>>>,
    ProposeAmendmentMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return proposeAmendment(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type ProposeAmendmentMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useProposeAmendmentHook>>>
>;
export type ProposeAmendmentMutationBody = NewAmendment;
export type ProposeAmendmentMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type ProposeAmendmentMutationVariables = { id: string; data: NewAmendment };

/**
 * Either party proposes and the other decides. A license has one open proposal at a time. Nothing changes until it is accepted.
 * @summary Propose an amendment, a renewal or a successor
 */
export const useProposeAmendment = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useProposeAmendmentHook>>>,
      TError,
      ProposeAmendmentMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useProposeAmendmentHook>>>,
  TError,
  ProposeAmendmentMutationVariables,
  TContext
> => {
  return useMutation(useProposeAmendmentMutationOptions(options), queryClient);
};

export const getListAmendmentsUrl = (id: string, params?: ListAmendmentsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0
    ? `/licenses/v2/${encodeURIComponent(String(id))}/amendments?${stringifiedParams}`
    : `/licenses/v2/${encodeURIComponent(String(id))}/amendments`;
};

/**
 * Newest first.
 * @summary List a license's amendments
 */
export const useListAmendmentsHook = (): ((
  id: string,
  params?: ListAmendmentsParams,
  options?: RequestInit,
) => Promise<AmendmentList>) => {
  const customFetcher = useTransport();
  return (id: string, params?: ListAmendmentsParams, options?: RequestInit) => {
    return customFetcher(getListAmendmentsUrl(id, params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListAmendmentsInfiniteQueryKey = (id: string, params?: ListAmendmentsParams) => {
  return ['infinite', `/licenses/v2/${id}/amendments`, ...(params ? [params] : [])] as const;
};

export const getListAmendmentsQueryKey = (id: string, params?: ListAmendmentsParams) => {
  return [`/licenses/v2/${id}/amendments`, ...(params ? [params] : [])] as const;
};

export const useListAmendmentsInfiniteQueryOptions = <
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>, ListAmendmentsParams['lastId']>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListAmendmentsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>,
        TError,
        TData,
        QueryKey,
        ListAmendmentsParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListAmendmentsInfiniteQueryKey(id, params);

  const listAmendments = useListAmendmentsHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>,
    QueryKey,
    ListAmendmentsParams['lastId']
  > = ({ signal, pageParam }) => listAmendments(id, { ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>,
    TError,
    TData,
    QueryKey,
    ListAmendmentsParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListAmendmentsInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>
>;
export type ListAmendmentsInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/**
 * Newest first.
 * @summary List a license's amendments
 */
export function useListAmendmentsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>, ListAmendmentsParams['lastId']>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params: undefined | ListAmendmentsParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>,
        TError,
        TData,
        QueryKey,
        ListAmendmentsParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Newest first.
 * @summary List a license's amendments
 */
export function useListAmendmentsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>, ListAmendmentsParams['lastId']>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListAmendmentsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>,
        TError,
        TData,
        QueryKey,
        ListAmendmentsParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Newest first.
 * @summary List a license's amendments
 */
export function useListAmendmentsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>, ListAmendmentsParams['lastId']>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListAmendmentsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>,
        TError,
        TData,
        QueryKey,
        ListAmendmentsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Newest first.
 * @summary List a license's amendments
 */
export function useListAmendmentsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>, ListAmendmentsParams['lastId']>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListAmendmentsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>,
        TError,
        TData,
        QueryKey,
        ListAmendmentsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListAmendmentsInfiniteQueryOptions(id, params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListAmendmentsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListAmendmentsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListAmendmentsQueryKey(id, params);

  const listAmendments = useListAmendmentsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>> = ({ signal }) =>
    listAmendments(id, params, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListAmendmentsQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>>;
export type ListAmendmentsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/**
 * Newest first.
 * @summary List a license's amendments
 */
export function useListAmendments<
  TData = Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params: undefined | ListAmendmentsParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Newest first.
 * @summary List a license's amendments
 */
export function useListAmendments<
  TData = Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListAmendmentsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Newest first.
 * @summary List a license's amendments
 */
export function useListAmendments<
  TData = Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListAmendmentsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Newest first.
 * @summary List a license's amendments
 */
export function useListAmendments<
  TData = Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListAmendmentsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAmendmentsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListAmendmentsQueryOptions(id, params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getAcceptAmendmentUrl = (id: string, amendmentId: Id) => {
  return `/licenses/v2/${encodeURIComponent(String(id))}/amendments/${encodeURIComponent(String(amendmentId))}/acceptance`;
};

/**
 * For the party that did not propose it. It takes effect at once, unless it conflicts with an exclusive grant.
 * @summary Accept an amendment
 */
export const useAcceptAmendmentHook = (): ((
  id: string,
  amendmentId: Id,
  amendmentAnswer: AmendmentAnswer,
  options?: RequestInit,
) => Promise<Amendment>) => {
  const customFetcher = useTransport();
  return (id: string, amendmentId: Id, amendmentAnswer: AmendmentAnswer, options?: RequestInit) => {
    return customFetcher(getAcceptAmendmentUrl(id, amendmentId), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(amendmentAnswer),
    });
  };
};

export const getAcceptAmendmentMutationKey = () => ['acceptAmendment'] as const;

export const useAcceptAmendmentMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useAcceptAmendmentHook>>>,
    TError,
    AcceptAmendmentMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useAcceptAmendmentHook>>>,
  TError,
  AcceptAmendmentMutationVariables,
  TContext
> => {
  const mutationKey = getAcceptAmendmentMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const acceptAmendment = useAcceptAmendmentHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useAcceptAmendmentHook>>>,
    AcceptAmendmentMutationVariables
  > = (props) => {
    const { id, amendmentId, data } = props ?? {};

    return acceptAmendment(id, amendmentId, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type AcceptAmendmentMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useAcceptAmendmentHook>>>>;
export type AcceptAmendmentMutationBody = AmendmentAnswer;
export type AcceptAmendmentMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type AcceptAmendmentMutationVariables = { id: string; amendmentId: Id; data: AmendmentAnswer };

/**
 * For the party that did not propose it. It takes effect at once, unless it conflicts with an exclusive grant.
 * @summary Accept an amendment
 */
export const useAcceptAmendment = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useAcceptAmendmentHook>>>,
      TError,
      AcceptAmendmentMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useAcceptAmendmentHook>>>,
  TError,
  AcceptAmendmentMutationVariables,
  TContext
> => {
  return useMutation(useAcceptAmendmentMutationOptions(options), queryClient);
};

export const getDeclineAmendmentUrl = (id: string, amendmentId: Id) => {
  return `/licenses/v2/${encodeURIComponent(String(id))}/amendments/${encodeURIComponent(String(amendmentId))}/refusal`;
};

/**
 * For the party that did not propose it.
 * @summary Decline an amendment
 */
export const useDeclineAmendmentHook = (): ((
  id: string,
  amendmentId: Id,
  amendmentAnswer: AmendmentAnswer,
  options?: RequestInit,
) => Promise<Amendment>) => {
  const customFetcher = useTransport();
  return (id: string, amendmentId: Id, amendmentAnswer: AmendmentAnswer, options?: RequestInit) => {
    return customFetcher(getDeclineAmendmentUrl(id, amendmentId), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(amendmentAnswer),
    });
  };
};

export const getDeclineAmendmentMutationKey = () => ['declineAmendment'] as const;

export const useDeclineAmendmentMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useDeclineAmendmentHook>>>,
    TError,
    DeclineAmendmentMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useDeclineAmendmentHook>>>,
  TError,
  DeclineAmendmentMutationVariables,
  TContext
> => {
  const mutationKey = getDeclineAmendmentMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const declineAmendment = useDeclineAmendmentHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useDeclineAmendmentHook>>>,
    DeclineAmendmentMutationVariables
  > = (props) => {
    const { id, amendmentId, data } = props ?? {};

    return declineAmendment(id, amendmentId, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type DeclineAmendmentMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useDeclineAmendmentHook>>>
>;
export type DeclineAmendmentMutationBody = AmendmentAnswer;
export type DeclineAmendmentMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type DeclineAmendmentMutationVariables = { id: string; amendmentId: Id; data: AmendmentAnswer };

/**
 * For the party that did not propose it.
 * @summary Decline an amendment
 */
export const useDeclineAmendment = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useDeclineAmendmentHook>>>,
      TError,
      DeclineAmendmentMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useDeclineAmendmentHook>>>,
  TError,
  DeclineAmendmentMutationVariables,
  TContext
> => {
  return useMutation(useDeclineAmendmentMutationOptions(options), queryClient);
};

export const getWithdrawAmendmentUrl = (id: string, amendmentId: Id) => {
  return `/licenses/v2/${encodeURIComponent(String(id))}/amendments/${encodeURIComponent(String(amendmentId))}/withdrawal`;
};

/**
 * For the party that proposed it.
 * @summary Withdraw an amendment
 */
export const useWithdrawAmendmentHook = (): ((
  id: string,
  amendmentId: Id,
  amendmentAnswer: AmendmentAnswer,
  options?: RequestInit,
) => Promise<Amendment>) => {
  const customFetcher = useTransport();
  return (id: string, amendmentId: Id, amendmentAnswer: AmendmentAnswer, options?: RequestInit) => {
    return customFetcher(getWithdrawAmendmentUrl(id, amendmentId), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(amendmentAnswer),
    });
  };
};

export const getWithdrawAmendmentMutationKey = () => ['withdrawAmendment'] as const;

export const useWithdrawAmendmentMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useWithdrawAmendmentHook>>>,
    TError,
    WithdrawAmendmentMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useWithdrawAmendmentHook>>>,
  TError,
  WithdrawAmendmentMutationVariables,
  TContext
> => {
  const mutationKey = getWithdrawAmendmentMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const withdrawAmendment = useWithdrawAmendmentHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useWithdrawAmendmentHook>>>,
    WithdrawAmendmentMutationVariables
  > = (props) => {
    const { id, amendmentId, data } = props ?? {};

    return withdrawAmendment(id, amendmentId, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type WithdrawAmendmentMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useWithdrawAmendmentHook>>>
>;
export type WithdrawAmendmentMutationBody = AmendmentAnswer;
export type WithdrawAmendmentMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type WithdrawAmendmentMutationVariables = { id: string; amendmentId: Id; data: AmendmentAnswer };

/**
 * For the party that proposed it.
 * @summary Withdraw an amendment
 */
export const useWithdrawAmendment = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useWithdrawAmendmentHook>>>,
      TError,
      WithdrawAmendmentMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useWithdrawAmendmentHook>>>,
  TError,
  WithdrawAmendmentMutationVariables,
  TContext
> => {
  return useMutation(useWithdrawAmendmentMutationOptions(options), queryClient);
};

export const getCommentOnLicenseUrl = (id: string) => {
  return `/licenses/v2/${encodeURIComponent(String(id))}/comments`;
};

/**
 * The comment joins the license's events. It changes nothing, so the revision stays.
 * @summary Write to the other party
 */
export const useCommentOnLicenseHook = (): ((
  id: string,
  newComment: NewComment,
  options?: RequestInit,
) => Promise<LicenseEvent>) => {
  const customFetcher = useTransport();
  return (id: string, newComment: NewComment, options?: RequestInit) => {
    return customFetcher(getCommentOnLicenseUrl(id), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(newComment),
    });
  };
};

export const getCommentOnLicenseMutationKey = () => ['commentOnLicense'] as const;

export const useCommentOnLicenseMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useCommentOnLicenseHook>>>,
    TError,
    CommentOnLicenseMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useCommentOnLicenseHook>>>,
  TError,
  CommentOnLicenseMutationVariables,
  TContext
> => {
  const mutationKey = getCommentOnLicenseMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const commentOnLicense = useCommentOnLicenseHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useCommentOnLicenseHook>>>,
    CommentOnLicenseMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return commentOnLicense(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type CommentOnLicenseMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useCommentOnLicenseHook>>>
>;
export type CommentOnLicenseMutationBody = NewComment;
export type CommentOnLicenseMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type CommentOnLicenseMutationVariables = { id: string; data: NewComment };

/**
 * The comment joins the license's events. It changes nothing, so the revision stays.
 * @summary Write to the other party
 */
export const useCommentOnLicense = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useCommentOnLicenseHook>>>,
      TError,
      CommentOnLicenseMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useCommentOnLicenseHook>>>,
  TError,
  CommentOnLicenseMutationVariables,
  TContext
> => {
  return useMutation(useCommentOnLicenseMutationOptions(options), queryClient);
};

export const getReviewLicenseUrl = (id: string) => {
  return `/licenses/v2/${encodeURIComponent(String(id))}/review`;
};

/**
 * Approving Contract starts the term. Approving Development makes the license Active.
 * @summary Approve or deny the current phase
 */
export const useReviewLicenseHook = (): ((
  id: string,
  reviewInput: ReviewInput,
  options?: RequestInit,
) => Promise<License>) => {
  const customFetcher = useTransport();
  return (id: string, reviewInput: ReviewInput, options?: RequestInit) => {
    return customFetcher(getReviewLicenseUrl(id), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(reviewInput),
    });
  };
};

export const getReviewLicenseMutationKey = () => ['reviewLicense'] as const;

export const useReviewLicenseMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useReviewLicenseHook>>>,
    TError,
    ReviewLicenseMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useReviewLicenseHook>>>,
  TError,
  ReviewLicenseMutationVariables,
  TContext
> => {
  const mutationKey = getReviewLicenseMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const reviewLicense = useReviewLicenseHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useReviewLicenseHook>>>,
    ReviewLicenseMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return reviewLicense(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type ReviewLicenseMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useReviewLicenseHook>>>>;
export type ReviewLicenseMutationBody = ReviewInput;
export type ReviewLicenseMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type ReviewLicenseMutationVariables = { id: string; data: ReviewInput };

/**
 * Approving Contract starts the term. Approving Development makes the license Active.
 * @summary Approve or deny the current phase
 */
export const useReviewLicense = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useReviewLicenseHook>>>,
      TError,
      ReviewLicenseMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useReviewLicenseHook>>>,
  TError,
  ReviewLicenseMutationVariables,
  TContext
> => {
  return useMutation(useReviewLicenseMutationOptions(options), queryClient);
};

export const getAddContractUrl = (id: string) => {
  return `/licenses/v2/${encodeURIComponent(String(id))}/contract/upload`;
};

/**
 * The licensee files a PDF of up to 50 MB, until contract approval. The newest one is reviewed.
 * @summary File a contract
 */
export const useAddContractHook = (): ((
  id: string,
  newContract: NewContract,
  options?: RequestInit,
) => Promise<Contract>) => {
  const customFetcher = useTransport();
  return (id: string, newContract: NewContract, options?: RequestInit) => {
    return customFetcher(getAddContractUrl(id), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(newContract),
    });
  };
};

export const getAddContractMutationKey = () => ['addContract'] as const;

export const useAddContractMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | TooLargeResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useAddContractHook>>>,
    TError,
    AddContractMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useAddContractHook>>>,
  TError,
  AddContractMutationVariables,
  TContext
> => {
  const mutationKey = getAddContractMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const addContract = useAddContractHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useAddContractHook>>>,
    AddContractMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return addContract(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type AddContractMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useAddContractHook>>>>;
export type AddContractMutationBody = NewContract;
export type AddContractMutationError = ErrorType<
  | BadRequestResponse
  | UnauthorizedResponse
  | ForbiddenResponse
  | NotFoundResponse
  | ConflictResponse
  | TooLargeResponse
  | FailureResponse
>;
export type AddContractMutationVariables = { id: string; data: NewContract };

/**
 * The licensee files a PDF of up to 50 MB, until contract approval. The newest one is reviewed.
 * @summary File a contract
 */
export const useAddContract = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | TooLargeResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useAddContractHook>>>,
      TError,
      AddContractMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useAddContractHook>>>,
  TError,
  AddContractMutationVariables,
  TContext
> => {
  return useMutation(useAddContractMutationOptions(options), queryClient);
};

export const getRemoveContractUrl = (id: string, contractId: string) => {
  return `/licenses/v2/${encodeURIComponent(String(id))}/contract/${encodeURIComponent(String(contractId))}`;
};

/**
 * @summary Withdraw a contract that you filed
 */
export const useRemoveContractHook = (): ((
  id: string,
  contractId: string,
  options?: RequestInit,
) => Promise<License>) => {
  const customFetcher = useTransport();
  return (id: string, contractId: string, options?: RequestInit) => {
    return customFetcher(getRemoveContractUrl(id, contractId), {
      ...options,
      method: 'DELETE',
    });
  };
};

export const getRemoveContractMutationKey = () => ['removeContract'] as const;

export const useRemoveContractMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useRemoveContractHook>>>,
    TError,
    RemoveContractMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useRemoveContractHook>>>,
  TError,
  RemoveContractMutationVariables,
  TContext
> => {
  const mutationKey = getRemoveContractMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const removeContract = useRemoveContractHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useRemoveContractHook>>>,
    RemoveContractMutationVariables
  > = (props) => {
    const { id, contractId } = props ?? {};

    return removeContract(id, contractId);
  };

  return { mutationFn, ...mutationOptions };
};

export type RemoveContractMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useRemoveContractHook>>>>;

export type RemoveContractMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type RemoveContractMutationVariables = { id: string; contractId: string };

/** @summary Withdraw a contract that you filed */
export const useRemoveContract = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useRemoveContractHook>>>,
      TError,
      RemoveContractMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useRemoveContractHook>>>,
  TError,
  RemoveContractMutationVariables,
  TContext
> => {
  return useMutation(useRemoveContractMutationOptions(options), queryClient);
};

export const getGetContractLinkUrl = (id: string, contractId: string) => {
  return `/licenses/v2/${encodeURIComponent(String(id))}/contract/${encodeURIComponent(String(contractId))}/url`;
};

/**
 * @summary Get a link to a contract
 */
export const useGetContractLinkHook = (): ((
  id: string,
  contractId: string,
  options?: RequestInit,
) => Promise<SignedLink>) => {
  const customFetcher = useTransport();
  return (id: string, contractId: string, options?: RequestInit) => {
    return customFetcher(getGetContractLinkUrl(id, contractId), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetContractLinkQueryKey = (id: string, contractId: string) => {
  return [`/licenses/v2/${id}/contract/${contractId}/url`] as const;
};

export const useGetContractLinkQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetContractLinkHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  contractId: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetContractLinkHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetContractLinkQueryKey(id, contractId);

  const getContractLink = useGetContractLinkHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetContractLinkHook>>>> = ({ signal }) =>
    getContractLink(id, contractId, { signal });

  return {
    queryKey,
    queryFn,
    enabled: id !== null && id !== undefined && contractId !== null && contractId !== undefined,
    ...queryOptions,
  } as UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetContractLinkHook>>>, TError, TData> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };
};

export type GetContractLinkQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetContractLinkHook>>>>;
export type GetContractLinkQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/** @summary Get a link to a contract */
export function useGetContractLink<
  TData = Awaited<ReturnType<ReturnType<typeof useGetContractLinkHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  contractId: string,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetContractLinkHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetContractLinkHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetContractLinkHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get a link to a contract */
export function useGetContractLink<
  TData = Awaited<ReturnType<ReturnType<typeof useGetContractLinkHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  contractId: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetContractLinkHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetContractLinkHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetContractLinkHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get a link to a contract */
export function useGetContractLink<
  TData = Awaited<ReturnType<ReturnType<typeof useGetContractLinkHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  contractId: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetContractLinkHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get a link to a contract */
export function useGetContractLink<
  TData = Awaited<ReturnType<ReturnType<typeof useGetContractLinkHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  contractId: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetContractLinkHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetContractLinkQueryOptions(id, contractId, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getSetLicenseStatusUrl = (id: string) => {
  return `/licenses/v2/${encodeURIComponent(String(id))}/status`;
};

/**
 * Final. Downloads and entitlements stop at once.
 * @summary Revoke or cancel a license
 */
export const useSetLicenseStatusHook = (): ((
  id: string,
  statusInput: StatusInput,
  options?: RequestInit,
) => Promise<License>) => {
  const customFetcher = useTransport();
  return (id: string, statusInput: StatusInput, options?: RequestInit) => {
    return customFetcher(getSetLicenseStatusUrl(id), {
      ...options,
      method: 'PATCH',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(statusInput),
    });
  };
};

export const getSetLicenseStatusMutationKey = () => ['setLicenseStatus'] as const;

export const useSetLicenseStatusMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useSetLicenseStatusHook>>>,
    TError,
    SetLicenseStatusMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useSetLicenseStatusHook>>>,
  TError,
  SetLicenseStatusMutationVariables,
  TContext
> => {
  const mutationKey = getSetLicenseStatusMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const setLicenseStatus = useSetLicenseStatusHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useSetLicenseStatusHook>>>,
    SetLicenseStatusMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return setLicenseStatus(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type SetLicenseStatusMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useSetLicenseStatusHook>>>
>;
export type SetLicenseStatusMutationBody = StatusInput;
export type SetLicenseStatusMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type SetLicenseStatusMutationVariables = { id: string; data: StatusInput };

/**
 * Final. Downloads and entitlements stop at once.
 * @summary Revoke or cancel a license
 */
export const useSetLicenseStatus = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useSetLicenseStatusHook>>>,
      TError,
      SetLicenseStatusMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useSetLicenseStatusHook>>>,
  TError,
  SetLicenseStatusMutationVariables,
  TContext
> => {
  return useMutation(useSetLicenseStatusMutationOptions(options), queryClient);
};

export const getListLicenseEventsUrl = (id: string, params?: ListLicenseEventsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0
    ? `/licenses/v2/${encodeURIComponent(String(id))}/events?${stringifiedParams}`
    : `/licenses/v2/${encodeURIComponent(String(id))}/events`;
};

/**
 * @summary List a license's history
 */
export const useListLicenseEventsHook = (): ((
  id: string,
  params?: ListLicenseEventsParams,
  options?: RequestInit,
) => Promise<LicenseEventList>) => {
  const customFetcher = useTransport();
  return (id: string, params?: ListLicenseEventsParams, options?: RequestInit) => {
    return customFetcher(getListLicenseEventsUrl(id, params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListLicenseEventsInfiniteQueryKey = (id: string, params?: ListLicenseEventsParams) => {
  return ['infinite', `/licenses/v2/${id}/events`, ...(params ? [params] : [])] as const;
};

export const getListLicenseEventsQueryKey = (id: string, params?: ListLicenseEventsParams) => {
  return [`/licenses/v2/${id}/events`, ...(params ? [params] : [])] as const;
};

export const useListLicenseEventsInfiniteQueryOptions = <
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
    ListLicenseEventsParams['lastId']
  >,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListLicenseEventsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicenseEventsParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListLicenseEventsInfiniteQueryKey(id, params);

  const listLicenseEvents = useListLicenseEventsHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
    QueryKey,
    ListLicenseEventsParams['lastId']
  > = ({ signal, pageParam }) =>
    listLicenseEvents(id, { ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
    TError,
    TData,
    QueryKey,
    ListLicenseEventsParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListLicenseEventsInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>
>;
export type ListLicenseEventsInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/** @summary List a license's history */
export function useListLicenseEventsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
    ListLicenseEventsParams['lastId']
  >,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params: undefined | ListLicenseEventsParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicenseEventsParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List a license's history */
export function useListLicenseEventsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
    ListLicenseEventsParams['lastId']
  >,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListLicenseEventsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicenseEventsParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List a license's history */
export function useListLicenseEventsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
    ListLicenseEventsParams['lastId']
  >,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListLicenseEventsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicenseEventsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List a license's history */
export function useListLicenseEventsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
    ListLicenseEventsParams['lastId']
  >,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListLicenseEventsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
        TError,
        TData,
        QueryKey,
        ListLicenseEventsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListLicenseEventsInfiniteQueryOptions(id, params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListLicenseEventsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListLicenseEventsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListLicenseEventsQueryKey(id, params);

  const listLicenseEvents = useListLicenseEventsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>> = ({ signal }) =>
    listLicenseEvents(id, params, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListLicenseEventsQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>
>;
export type ListLicenseEventsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/** @summary List a license's history */
export function useListLicenseEvents<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params: undefined | ListLicenseEventsParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List a license's history */
export function useListLicenseEvents<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListLicenseEventsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List a license's history */
export function useListLicenseEvents<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListLicenseEventsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List a license's history */
export function useListLicenseEvents<
  TData = Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListLicenseEventsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListLicenseEventsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListLicenseEventsQueryOptions(id, params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getCreateTraceKeyUrl = () => {
  return `/apps/create`;
};

/**
 * One for each project and environment. The secret is in this answer only.
 * @summary Generate a trace key
 */
export const useCreateTraceKeyHook = (): ((newTraceKey: NewTraceKey, options?: RequestInit) => Promise<TraceKey>) => {
  const customFetcher = useTransport();
  return (newTraceKey: NewTraceKey, options?: RequestInit) => {
    return customFetcher(getCreateTraceKeyUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(newTraceKey),
    });
  };
};

export const getCreateTraceKeyMutationKey = () => ['createTraceKey'] as const;

export const useCreateTraceKeyMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useCreateTraceKeyHook>>>,
    TError,
    CreateTraceKeyMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useCreateTraceKeyHook>>>,
  TError,
  CreateTraceKeyMutationVariables,
  TContext
> => {
  const mutationKey = getCreateTraceKeyMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const createTraceKey = useCreateTraceKeyHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useCreateTraceKeyHook>>>,
    CreateTraceKeyMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return createTraceKey(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type CreateTraceKeyMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useCreateTraceKeyHook>>>>;
export type CreateTraceKeyMutationBody = NewTraceKey;
export type CreateTraceKeyMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type CreateTraceKeyMutationVariables = { data: NewTraceKey };

/**
 * One for each project and environment. The secret is in this answer only.
 * @summary Generate a trace key
 */
export const useCreateTraceKey = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useCreateTraceKeyHook>>>,
      TError,
      CreateTraceKeyMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useCreateTraceKeyHook>>>,
  TError,
  CreateTraceKeyMutationVariables,
  TContext
> => {
  return useMutation(useCreateTraceKeyMutationOptions(options), queryClient);
};

export const getListTraceKeysUrl = (params: ListTraceKeysParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/apps/list?${stringifiedParams}` : `/apps/list`;
};

/**
 * @summary List a project's trace keys
 */
export const useListTraceKeysHook = (): ((
  params: ListTraceKeysParams,
  options?: RequestInit,
) => Promise<TraceKeyList>) => {
  const customFetcher = useTransport();
  return (params: ListTraceKeysParams, options?: RequestInit) => {
    return customFetcher(getListTraceKeysUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListTraceKeysQueryKey = (params?: ListTraceKeysParams) => {
  return [`/apps/list`, ...(params ? [params] : [])] as const;
};

export const useListTraceKeysQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListTraceKeysHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params: ListTraceKeysParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListTraceKeysHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListTraceKeysQueryKey(params);

  const listTraceKeys = useListTraceKeysHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListTraceKeysHook>>>> = ({ signal }) =>
    listTraceKeys(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListTraceKeysHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListTraceKeysQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListTraceKeysHook>>>>;
export type ListTraceKeysQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/** @summary List a project's trace keys */
export function useListTraceKeys<
  TData = Awaited<ReturnType<ReturnType<typeof useListTraceKeysHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params: ListTraceKeysParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListTraceKeysHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListTraceKeysHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListTraceKeysHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List a project's trace keys */
export function useListTraceKeys<
  TData = Awaited<ReturnType<ReturnType<typeof useListTraceKeysHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params: ListTraceKeysParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListTraceKeysHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListTraceKeysHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListTraceKeysHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List a project's trace keys */
export function useListTraceKeys<
  TData = Awaited<ReturnType<ReturnType<typeof useListTraceKeysHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params: ListTraceKeysParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListTraceKeysHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List a project's trace keys */
export function useListTraceKeys<
  TData = Awaited<ReturnType<ReturnType<typeof useListTraceKeysHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  params: ListTraceKeysParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListTraceKeysHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListTraceKeysQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getUpdateTraceKeyUrl = (applicationId: Id) => {
  return `/apps/${encodeURIComponent(String(applicationId))}`;
};

/**
 * @summary Rename a trace key, or regenerate a Build secret
 */
export const useUpdateTraceKeyHook = (): ((
  applicationId: Id,
  traceKeyChanges: TraceKeyChanges,
  options?: RequestInit,
) => Promise<TraceKey>) => {
  const customFetcher = useTransport();
  return (applicationId: Id, traceKeyChanges: TraceKeyChanges, options?: RequestInit) => {
    return customFetcher(getUpdateTraceKeyUrl(applicationId), {
      ...options,
      method: 'PUT',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(traceKeyChanges),
    });
  };
};

export const getUpdateTraceKeyMutationKey = () => ['updateTraceKey'] as const;

export const useUpdateTraceKeyMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useUpdateTraceKeyHook>>>,
    TError,
    UpdateTraceKeyMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useUpdateTraceKeyHook>>>,
  TError,
  UpdateTraceKeyMutationVariables,
  TContext
> => {
  const mutationKey = getUpdateTraceKeyMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const updateTraceKey = useUpdateTraceKeyHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useUpdateTraceKeyHook>>>,
    UpdateTraceKeyMutationVariables
  > = (props) => {
    const { applicationId, data } = props ?? {};

    return updateTraceKey(applicationId, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type UpdateTraceKeyMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useUpdateTraceKeyHook>>>>;
export type UpdateTraceKeyMutationBody = TraceKeyChanges;
export type UpdateTraceKeyMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type UpdateTraceKeyMutationVariables = { applicationId: Id; data: TraceKeyChanges };

/** @summary Rename a trace key, or regenerate a Build secret */
export const useUpdateTraceKey = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useUpdateTraceKeyHook>>>,
      TError,
      UpdateTraceKeyMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useUpdateTraceKeyHook>>>,
  TError,
  UpdateTraceKeyMutationVariables,
  TContext
> => {
  return useMutation(useUpdateTraceKeyMutationOptions(options), queryClient);
};

export const getCreateTraceTokenUrl = () => {
  return `/oauth/token`;
};

/**
 * The OAuth 2.0 client-credentials grant. Failures also carry the `error` field of RFC 6749.
 * @summary Trade a trace key for a token
 */
export const useCreateTraceTokenHook = (): ((
  tokenRequest: TokenRequest,
  options?: RequestInit,
) => Promise<TraceToken>) => {
  const customFetcher = useTransport();
  return (tokenRequest: TokenRequest, options?: RequestInit) => {
    const formUrlEncoded = new URLSearchParams();
    formUrlEncoded.append(`grant_type`, tokenRequest.grant_type);
    if (tokenRequest.client_id !== undefined) {
      formUrlEncoded.append(`client_id`, tokenRequest.client_id);
    }
    if (tokenRequest.client_secret !== undefined) {
      formUrlEncoded.append(`client_secret`, tokenRequest.client_secret);
    }
    if (tokenRequest.scope !== undefined) {
      formUrlEncoded.append(`scope`, tokenRequest.scope);
    }

    return customFetcher(getCreateTraceTokenUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/x-www-form-urlencoded' }, options?.headers),
      body: formUrlEncoded,
    });
  };
};

export const getCreateTraceTokenMutationKey = () => ['createTraceToken'] as const;

export const useCreateTraceTokenMutationOptions = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | TooManyRequestsResponse | FailureResponse>,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useCreateTraceTokenHook>>>,
    TError,
    CreateTraceTokenMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useCreateTraceTokenHook>>>,
  TError,
  CreateTraceTokenMutationVariables,
  TContext
> => {
  const mutationKey = getCreateTraceTokenMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const createTraceToken = useCreateTraceTokenHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useCreateTraceTokenHook>>>,
    CreateTraceTokenMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return createTraceToken(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type CreateTraceTokenMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useCreateTraceTokenHook>>>
>;
export type CreateTraceTokenMutationBody = TokenRequest;
export type CreateTraceTokenMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | TooManyRequestsResponse | FailureResponse
>;
export type CreateTraceTokenMutationVariables = { data: TokenRequest };

/**
 * The OAuth 2.0 client-credentials grant. Failures also carry the `error` field of RFC 6749.
 * @summary Trade a trace key for a token
 */
export const useCreateTraceToken = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | TooManyRequestsResponse | FailureResponse>,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useCreateTraceTokenHook>>>,
      TError,
      CreateTraceTokenMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useCreateTraceTokenHook>>>,
  TError,
  CreateTraceTokenMutationVariables,
  TContext
> => {
  return useMutation(useCreateTraceTokenMutationOptions(options), queryClient);
};

export const getListEntitlementsUrl = (params?: ListEntitlementsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ['assetId'];

    if (Array.isArray(value) && explodeParameters.includes(key)) {
      value.forEach((v) => {
        normalizedParams.append(key, v === null ? 'null' : String(v));
      });
      return;
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/trace/entitlements?${stringifiedParams}` : `/trace/entitlements`;
};

/**
 * Never cached.
 * @summary Check what the project may use now
 */
export const useListEntitlementsHook = (): ((
  params?: ListEntitlementsParams,
  options?: RequestInit,
) => Promise<EntitlementList>) => {
  const customFetcher = useTransport();
  return (params?: ListEntitlementsParams, options?: RequestInit) => {
    return customFetcher(getListEntitlementsUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListEntitlementsQueryKey = (params?: ListEntitlementsParams) => {
  return [`/trace/entitlements`, ...(params ? [params] : [])] as const;
};

export const useListEntitlementsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListEntitlementsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListEntitlementsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListEntitlementsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListEntitlementsQueryKey(params);

  const listEntitlements = useListEntitlementsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListEntitlementsHook>>>> = ({ signal }) =>
    listEntitlements(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListEntitlementsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListEntitlementsQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListEntitlementsHook>>>>;
export type ListEntitlementsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/**
 * Never cached.
 * @summary Check what the project may use now
 */
export function useListEntitlements<
  TData = Awaited<ReturnType<ReturnType<typeof useListEntitlementsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListEntitlementsParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListEntitlementsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListEntitlementsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListEntitlementsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Never cached.
 * @summary Check what the project may use now
 */
export function useListEntitlements<
  TData = Awaited<ReturnType<ReturnType<typeof useListEntitlementsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListEntitlementsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListEntitlementsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListEntitlementsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListEntitlementsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Never cached.
 * @summary Check what the project may use now
 */
export function useListEntitlements<
  TData = Awaited<ReturnType<ReturnType<typeof useListEntitlementsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListEntitlementsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListEntitlementsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Never cached.
 * @summary Check what the project may use now
 */
export function useListEntitlements<
  TData = Awaited<ReturnType<ReturnType<typeof useListEntitlementsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListEntitlementsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListEntitlementsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListEntitlementsQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getReportEventsUrl = () => {
  return `/trace/events`;
};

/**
 * Answers once the events are committed. Each id counts once, so a batch is safe to send again.
 * @summary Report usage and revenue
 */
export const useReportEventsHook = (): ((
  traceEventBatch: TraceEventBatch,
  options?: RequestInit,
) => Promise<TraceReceipt>) => {
  const customFetcher = useTransport();
  return (traceEventBatch: TraceEventBatch, options?: RequestInit) => {
    return customFetcher(getReportEventsUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(traceEventBatch),
    });
  };
};

export const getReportEventsMutationKey = () => ['reportEvents'] as const;

export const useReportEventsMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooLargeResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useReportEventsHook>>>,
    TError,
    ReportEventsMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useReportEventsHook>>>,
  TError,
  ReportEventsMutationVariables,
  TContext
> => {
  const mutationKey = getReportEventsMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const reportEvents = useReportEventsHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useReportEventsHook>>>,
    ReportEventsMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return reportEvents(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type ReportEventsMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useReportEventsHook>>>>;
export type ReportEventsMutationBody = TraceEventBatch;
export type ReportEventsMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooLargeResponse | FailureResponse
>;
export type ReportEventsMutationVariables = { data: TraceEventBatch };

/**
 * Answers once the events are committed. Each id counts once, so a batch is safe to send again.
 * @summary Report usage and revenue
 */
export const useReportEvents = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooLargeResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useReportEventsHook>>>,
      TError,
      ReportEventsMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useReportEventsHook>>>,
  TError,
  ReportEventsMutationVariables,
  TContext
> => {
  return useMutation(useReportEventsMutationOptions(options), queryClient);
};

export const getGetLicenseTotalsUrl = (id: string) => {
  return `/licenses/v2/${encodeURIComponent(String(id))}/totals`;
};

/**
 * @summary Get the usage and revenue reported under a license
 */
export const useGetLicenseTotalsHook = (): ((id: string, options?: RequestInit) => Promise<LicenseTotals>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getGetLicenseTotalsUrl(id), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetLicenseTotalsQueryKey = (id: string) => {
  return [`/licenses/v2/${id}/totals`] as const;
};

export const useGetLicenseTotalsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicenseTotalsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicenseTotalsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetLicenseTotalsQueryKey(id);

  const getLicenseTotals = useGetLicenseTotalsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetLicenseTotalsHook>>>> = ({ signal }) =>
    getLicenseTotals(id, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetLicenseTotalsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetLicenseTotalsQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetLicenseTotalsHook>>>>;
export type GetLicenseTotalsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/** @summary Get the usage and revenue reported under a license */
export function useGetLicenseTotals<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicenseTotalsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicenseTotalsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetLicenseTotalsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetLicenseTotalsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the usage and revenue reported under a license */
export function useGetLicenseTotals<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicenseTotalsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicenseTotalsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetLicenseTotalsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetLicenseTotalsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the usage and revenue reported under a license */
export function useGetLicenseTotals<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicenseTotalsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicenseTotalsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the usage and revenue reported under a license */
export function useGetLicenseTotals<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicenseTotalsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicenseTotalsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetLicenseTotalsQueryOptions(id, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getGetSetupUrl = () => {
  return `/operator/setup`;
};

/**
 * @summary Check how the deployment is set up
 */
export const useGetSetupHook = (): ((options?: RequestInit) => Promise<Setup>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getGetSetupUrl(), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetSetupQueryKey = () => {
  return [`/operator/setup`] as const;
};

export const useGetSetupQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetSetupHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(options?: {
  query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetSetupHook>>>, TError, TData>>;
}) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetSetupQueryKey();

  const getSetup = useGetSetupHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetSetupHook>>>> = ({ signal }) =>
    getSetup({ signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetSetupHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetSetupQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetSetupHook>>>>;
export type GetSetupQueryError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>;

/** @summary Check how the deployment is set up */
export function useGetSetup<
  TData = Awaited<ReturnType<ReturnType<typeof useGetSetupHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetSetupHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetSetupHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetSetupHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Check how the deployment is set up */
export function useGetSetup<
  TData = Awaited<ReturnType<ReturnType<typeof useGetSetupHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetSetupHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetSetupHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetSetupHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Check how the deployment is set up */
export function useGetSetup<
  TData = Awaited<ReturnType<ReturnType<typeof useGetSetupHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetSetupHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Check how the deployment is set up */
export function useGetSetup<
  TData = Awaited<ReturnType<ReturnType<typeof useGetSetupHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetSetupHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetSetupQueryOptions(options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getFinishSetupUrl = () => {
  return `/operator/setup/finish`;
};

/**
 * @summary Stop greeting operators with the checklist
 */
export const useFinishSetupHook = (): ((options?: RequestInit) => Promise<void>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getFinishSetupUrl(), {
      ...options,
      method: 'POST',
    });
  };
};

export const getFinishSetupMutationKey = () => ['finishSetup'] as const;

export const useFinishSetupMutationOptions = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<Awaited<ReturnType<ReturnType<typeof useFinishSetupHook>>>, TError, void, TContext>;
}): UseMutationOptions<Awaited<ReturnType<ReturnType<typeof useFinishSetupHook>>>, TError, void, TContext> => {
  const mutationKey = getFinishSetupMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const finishSetup = useFinishSetupHook();

  const mutationFn: MutationFunction<Awaited<ReturnType<ReturnType<typeof useFinishSetupHook>>>, void> = () => {
    return finishSetup();
  };

  return { mutationFn, ...mutationOptions };
};

export type FinishSetupMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useFinishSetupHook>>>>;

export type FinishSetupMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary Stop greeting operators with the checklist */
export const useFinishSetup = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<Awaited<ReturnType<ReturnType<typeof useFinishSetupHook>>>, TError, void, TContext>;
  },
  queryClient?: QueryClient,
): UseMutationResult<Awaited<ReturnType<ReturnType<typeof useFinishSetupHook>>>, TError, void, TContext> => {
  return useMutation(useFinishSetupMutationOptions(options), queryClient);
};

export const getSendTestMailUrl = () => {
  return `/operator/setup/test-mail`;
};

/**
 * It is sent at once, so the answer holds the mail server's error, if any.
 * @summary Send a test mail to yourself
 */
export const useSendTestMailHook = (): ((options?: RequestInit) => Promise<MailTest>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getSendTestMailUrl(), {
      ...options,
      method: 'POST',
    });
  };
};

export const getSendTestMailMutationKey = () => ['sendTestMail'] as const;

export const useSendTestMailMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooManyRequestsResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<Awaited<ReturnType<ReturnType<typeof useSendTestMailHook>>>, TError, void, TContext>;
}): UseMutationOptions<Awaited<ReturnType<ReturnType<typeof useSendTestMailHook>>>, TError, void, TContext> => {
  const mutationKey = getSendTestMailMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const sendTestMail = useSendTestMailHook();

  const mutationFn: MutationFunction<Awaited<ReturnType<ReturnType<typeof useSendTestMailHook>>>, void> = () => {
    return sendTestMail();
  };

  return { mutationFn, ...mutationOptions };
};

export type SendTestMailMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useSendTestMailHook>>>>;

export type SendTestMailMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooManyRequestsResponse | FailureResponse
>;

/**
 * It is sent at once, so the answer holds the mail server's error, if any.
 * @summary Send a test mail to yourself
 */
export const useSendTestMail = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | TooManyRequestsResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<Awaited<ReturnType<ReturnType<typeof useSendTestMailHook>>>, TError, void, TContext>;
  },
  queryClient?: QueryClient,
): UseMutationResult<Awaited<ReturnType<ReturnType<typeof useSendTestMailHook>>>, TError, void, TContext> => {
  return useMutation(useSendTestMailMutationOptions(options), queryClient);
};

export const getGetSeatsUrl = () => {
  return `/operator/seats`;
};

/**
 * @summary Get the seat limit and the seats in use
 */
export const useGetSeatsHook = (): ((options?: RequestInit) => Promise<Seats>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getGetSeatsUrl(), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetSeatsQueryKey = () => {
  return [`/operator/seats`] as const;
};

export const useGetSeatsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetSeatsHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(options?: {
  query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetSeatsHook>>>, TError, TData>>;
}) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetSeatsQueryKey();

  const getSeats = useGetSeatsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetSeatsHook>>>> = ({ signal }) =>
    getSeats({ signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetSeatsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetSeatsQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetSeatsHook>>>>;
export type GetSeatsQueryError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>;

/** @summary Get the seat limit and the seats in use */
export function useGetSeats<
  TData = Awaited<ReturnType<ReturnType<typeof useGetSeatsHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetSeatsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetSeatsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetSeatsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the seat limit and the seats in use */
export function useGetSeats<
  TData = Awaited<ReturnType<ReturnType<typeof useGetSeatsHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetSeatsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetSeatsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetSeatsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the seat limit and the seats in use */
export function useGetSeats<
  TData = Awaited<ReturnType<ReturnType<typeof useGetSeatsHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetSeatsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the seat limit and the seats in use */
export function useGetSeats<
  TData = Awaited<ReturnType<ReturnType<typeof useGetSeatsHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetSeatsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetSeatsQueryOptions(options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getSetSeatLimitUrl = () => {
  return `/operator/seats`;
};

/**
 * A limit below the seats in use removes nobody. Invites admit whatever the limit.
 * @summary Set the seat limit
 */
export const useSetSeatLimitHook = (): ((seatLimit: SeatLimit, options?: RequestInit) => Promise<Seats>) => {
  const customFetcher = useTransport();
  return (seatLimit: SeatLimit, options?: RequestInit) => {
    return customFetcher(getSetSeatLimitUrl(), {
      ...options,
      method: 'PUT',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(seatLimit),
    });
  };
};

export const getSetSeatLimitMutationKey = () => ['setSeatLimit'] as const;

export const useSetSeatLimitMutationOptions = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useSetSeatLimitHook>>>,
    TError,
    SetSeatLimitMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useSetSeatLimitHook>>>,
  TError,
  SetSeatLimitMutationVariables,
  TContext
> => {
  const mutationKey = getSetSeatLimitMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const setSeatLimit = useSetSeatLimitHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useSetSeatLimitHook>>>,
    SetSeatLimitMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return setSeatLimit(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type SetSeatLimitMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useSetSeatLimitHook>>>>;
export type SetSeatLimitMutationBody = SeatLimit;
export type SetSeatLimitMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;
export type SetSeatLimitMutationVariables = { data: SeatLimit };

/**
 * A limit below the seats in use removes nobody. Invites admit whatever the limit.
 * @summary Set the seat limit
 */
export const useSetSeatLimit = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useSetSeatLimitHook>>>,
      TError,
      SetSeatLimitMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useSetSeatLimitHook>>>,
  TError,
  SetSeatLimitMutationVariables,
  TContext
> => {
  return useMutation(useSetSeatLimitMutationOptions(options), queryClient);
};

export const getListWaitlistUrl = (params?: ListWaitlistParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/operator/waitlist?${stringifiedParams}` : `/operator/waitlist`;
};

/**
 * @summary List the waitlist, oldest first
 */
export const useListWaitlistHook = (): ((params?: ListWaitlistParams, options?: RequestInit) => Promise<Waitlist>) => {
  const customFetcher = useTransport();
  return (params?: ListWaitlistParams, options?: RequestInit) => {
    return customFetcher(getListWaitlistUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListWaitlistInfiniteQueryKey = (params?: ListWaitlistParams) => {
  return ['infinite', `/operator/waitlist`, ...(params ? [params] : [])] as const;
};

export const getListWaitlistQueryKey = (params?: ListWaitlistParams) => {
  return [`/operator/waitlist`, ...(params ? [params] : [])] as const;
};

export const useListWaitlistInfiniteQueryOptions = <
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>, ListWaitlistParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListWaitlistParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>,
        TError,
        TData,
        QueryKey,
        ListWaitlistParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListWaitlistInfiniteQueryKey(params);

  const listWaitlist = useListWaitlistHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>,
    QueryKey,
    ListWaitlistParams['lastId']
  > = ({ signal, pageParam }) => listWaitlist({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>,
    TError,
    TData,
    QueryKey,
    ListWaitlistParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListWaitlistInfiniteQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>>;
export type ListWaitlistInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the waitlist, oldest first */
export function useListWaitlistInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>, ListWaitlistParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListWaitlistParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>,
        TError,
        TData,
        QueryKey,
        ListWaitlistParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the waitlist, oldest first */
export function useListWaitlistInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>, ListWaitlistParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListWaitlistParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>,
        TError,
        TData,
        QueryKey,
        ListWaitlistParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the waitlist, oldest first */
export function useListWaitlistInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>, ListWaitlistParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListWaitlistParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>,
        TError,
        TData,
        QueryKey,
        ListWaitlistParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the waitlist, oldest first */
export function useListWaitlistInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>, ListWaitlistParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListWaitlistParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>,
        TError,
        TData,
        QueryKey,
        ListWaitlistParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListWaitlistInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListWaitlistQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListWaitlistParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListWaitlistQueryKey(params);

  const listWaitlist = useListWaitlistHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>> = ({ signal }) =>
    listWaitlist(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListWaitlistQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>>;
export type ListWaitlistQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the waitlist, oldest first */
export function useListWaitlist<
  TData = Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListWaitlistParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the waitlist, oldest first */
export function useListWaitlist<
  TData = Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListWaitlistParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the waitlist, oldest first */
export function useListWaitlist<
  TData = Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListWaitlistParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the waitlist, oldest first */
export function useListWaitlist<
  TData = Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListWaitlistParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListWaitlistHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListWaitlistQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getRemoveFromWaitlistUrl = (id: string) => {
  return `/operator/waitlist/${encodeURIComponent(String(id))}`;
};

/**
 * @summary Take an address off the waitlist
 */
export const useRemoveFromWaitlistHook = (): ((id: string, options?: RequestInit) => Promise<void>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getRemoveFromWaitlistUrl(id), {
      ...options,
      method: 'DELETE',
    });
  };
};

export const getRemoveFromWaitlistMutationKey = () => ['removeFromWaitlist'] as const;

export const useRemoveFromWaitlistMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useRemoveFromWaitlistHook>>>,
    TError,
    RemoveFromWaitlistMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useRemoveFromWaitlistHook>>>,
  TError,
  RemoveFromWaitlistMutationVariables,
  TContext
> => {
  const mutationKey = getRemoveFromWaitlistMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const removeFromWaitlist = useRemoveFromWaitlistHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useRemoveFromWaitlistHook>>>,
    RemoveFromWaitlistMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return removeFromWaitlist(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type RemoveFromWaitlistMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useRemoveFromWaitlistHook>>>
>;

export type RemoveFromWaitlistMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;
export type RemoveFromWaitlistMutationVariables = { id: string };

/** @summary Take an address off the waitlist */
export const useRemoveFromWaitlist = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useRemoveFromWaitlistHook>>>,
      TError,
      RemoveFromWaitlistMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useRemoveFromWaitlistHook>>>,
  TError,
  RemoveFromWaitlistMutationVariables,
  TContext
> => {
  return useMutation(useRemoveFromWaitlistMutationOptions(options), queryClient);
};

export const getAdmitFromWaitlistUrl = (id: string) => {
  return `/operator/waitlist/${encodeURIComponent(String(id))}/admit`;
};

/**
 * A verified user is admitted and told by mail. Any other address gets an invite.
 * @summary Admit from the waitlist
 */
export const useAdmitFromWaitlistHook = (): ((id: string, options?: RequestInit) => Promise<Admission>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getAdmitFromWaitlistUrl(id), {
      ...options,
      method: 'POST',
    });
  };
};

export const getAdmitFromWaitlistMutationKey = () => ['admitFromWaitlist'] as const;

export const useAdmitFromWaitlistMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useAdmitFromWaitlistHook>>>,
    TError,
    AdmitFromWaitlistMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useAdmitFromWaitlistHook>>>,
  TError,
  AdmitFromWaitlistMutationVariables,
  TContext
> => {
  const mutationKey = getAdmitFromWaitlistMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const admitFromWaitlist = useAdmitFromWaitlistHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useAdmitFromWaitlistHook>>>,
    AdmitFromWaitlistMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return admitFromWaitlist(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type AdmitFromWaitlistMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useAdmitFromWaitlistHook>>>
>;

export type AdmitFromWaitlistMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;
export type AdmitFromWaitlistMutationVariables = { id: string };

/**
 * A verified user is admitted and told by mail. Any other address gets an invite.
 * @summary Admit from the waitlist
 */
export const useAdmitFromWaitlist = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useAdmitFromWaitlistHook>>>,
      TError,
      AdmitFromWaitlistMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useAdmitFromWaitlistHook>>>,
  TError,
  AdmitFromWaitlistMutationVariables,
  TContext
> => {
  return useMutation(useAdmitFromWaitlistMutationOptions(options), queryClient);
};

export const getListPlatformInvitesUrl = (params?: ListPlatformInvitesParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/operator/invites?${stringifiedParams}` : `/operator/invites`;
};

/**
 * @summary List the open invites that operators sent
 */
export const useListPlatformInvitesHook = (): ((
  params?: ListPlatformInvitesParams,
  options?: RequestInit,
) => Promise<PlatformInviteList>) => {
  const customFetcher = useTransport();
  return (params?: ListPlatformInvitesParams, options?: RequestInit) => {
    return customFetcher(getListPlatformInvitesUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListPlatformInvitesInfiniteQueryKey = (params?: ListPlatformInvitesParams) => {
  return ['infinite', `/operator/invites`, ...(params ? [params] : [])] as const;
};

export const getListPlatformInvitesQueryKey = (params?: ListPlatformInvitesParams) => {
  return [`/operator/invites`, ...(params ? [params] : [])] as const;
};

export const useListPlatformInvitesInfiniteQueryOptions = <
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
    ListPlatformInvitesParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListPlatformInvitesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
        TError,
        TData,
        QueryKey,
        ListPlatformInvitesParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListPlatformInvitesInfiniteQueryKey(params);

  const listPlatformInvites = useListPlatformInvitesHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
    QueryKey,
    ListPlatformInvitesParams['lastId']
  > = ({ signal, pageParam }) =>
    listPlatformInvites({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
    TError,
    TData,
    QueryKey,
    ListPlatformInvitesParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListPlatformInvitesInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>
>;
export type ListPlatformInvitesInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the open invites that operators sent */
export function useListPlatformInvitesInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
    ListPlatformInvitesParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListPlatformInvitesParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
        TError,
        TData,
        QueryKey,
        ListPlatformInvitesParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the open invites that operators sent */
export function useListPlatformInvitesInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
    ListPlatformInvitesParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListPlatformInvitesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
        TError,
        TData,
        QueryKey,
        ListPlatformInvitesParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the open invites that operators sent */
export function useListPlatformInvitesInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
    ListPlatformInvitesParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListPlatformInvitesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
        TError,
        TData,
        QueryKey,
        ListPlatformInvitesParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the open invites that operators sent */
export function useListPlatformInvitesInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
    ListPlatformInvitesParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListPlatformInvitesParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
        TError,
        TData,
        QueryKey,
        ListPlatformInvitesParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListPlatformInvitesInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListPlatformInvitesQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListPlatformInvitesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListPlatformInvitesQueryKey(params);

  const listPlatformInvites = useListPlatformInvitesHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>> = ({ signal }) =>
    listPlatformInvites(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListPlatformInvitesQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>
>;
export type ListPlatformInvitesQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the open invites that operators sent */
export function useListPlatformInvites<
  TData = Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListPlatformInvitesParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the open invites that operators sent */
export function useListPlatformInvites<
  TData = Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListPlatformInvitesParams,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>, TError, TData>
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the open invites that operators sent */
export function useListPlatformInvites<
  TData = Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListPlatformInvitesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the open invites that operators sent */
export function useListPlatformInvites<
  TData = Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListPlatformInvitesParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListPlatformInvitesHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListPlatformInvitesQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getCreatePlatformInviteUrl = () => {
  return `/operator/invites`;
};

/**
 * It replaces an earlier invite to that address.
 * @summary Invite an address
 */
export const useCreatePlatformInviteHook = (): ((
  addressInput: AddressInput,
  options?: RequestInit,
) => Promise<Invite>) => {
  const customFetcher = useTransport();
  return (addressInput: AddressInput, options?: RequestInit) => {
    return customFetcher(getCreatePlatformInviteUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(addressInput),
    });
  };
};

export const getCreatePlatformInviteMutationKey = () => ['createPlatformInvite'] as const;

export const useCreatePlatformInviteMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useCreatePlatformInviteHook>>>,
    TError,
    CreatePlatformInviteMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useCreatePlatformInviteHook>>>,
  TError,
  CreatePlatformInviteMutationVariables,
  TContext
> => {
  const mutationKey = getCreatePlatformInviteMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const createPlatformInvite = useCreatePlatformInviteHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useCreatePlatformInviteHook>>>,
    CreatePlatformInviteMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return createPlatformInvite(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type CreatePlatformInviteMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useCreatePlatformInviteHook>>>
>;
export type CreatePlatformInviteMutationBody = AddressInput;
export type CreatePlatformInviteMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
>;
export type CreatePlatformInviteMutationVariables = { data: AddressInput };

/**
 * It replaces an earlier invite to that address.
 * @summary Invite an address
 */
export const useCreatePlatformInvite = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useCreatePlatformInviteHook>>>,
      TError,
      CreatePlatformInviteMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useCreatePlatformInviteHook>>>,
  TError,
  CreatePlatformInviteMutationVariables,
  TContext
> => {
  return useMutation(useCreatePlatformInviteMutationOptions(options), queryClient);
};

export const getWithdrawPlatformInviteUrl = (id: string) => {
  return `/operator/invites/${encodeURIComponent(String(id))}`;
};

/**
 * @summary Withdraw an invite
 */
export const useWithdrawPlatformInviteHook = (): ((id: string, options?: RequestInit) => Promise<void>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getWithdrawPlatformInviteUrl(id), {
      ...options,
      method: 'DELETE',
    });
  };
};

export const getWithdrawPlatformInviteMutationKey = () => ['withdrawPlatformInvite'] as const;

export const useWithdrawPlatformInviteMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useWithdrawPlatformInviteHook>>>,
    TError,
    WithdrawPlatformInviteMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useWithdrawPlatformInviteHook>>>,
  TError,
  WithdrawPlatformInviteMutationVariables,
  TContext
> => {
  const mutationKey = getWithdrawPlatformInviteMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const withdrawPlatformInvite = useWithdrawPlatformInviteHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useWithdrawPlatformInviteHook>>>,
    WithdrawPlatformInviteMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return withdrawPlatformInvite(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type WithdrawPlatformInviteMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useWithdrawPlatformInviteHook>>>
>;

export type WithdrawPlatformInviteMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;
export type WithdrawPlatformInviteMutationVariables = { id: string };

/** @summary Withdraw an invite */
export const useWithdrawPlatformInvite = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useWithdrawPlatformInviteHook>>>,
      TError,
      WithdrawPlatformInviteMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useWithdrawPlatformInviteHook>>>,
  TError,
  WithdrawPlatformInviteMutationVariables,
  TContext
> => {
  return useMutation(useWithdrawPlatformInviteMutationOptions(options), queryClient);
};

export const getSearchAccountsUrl = (params?: SearchAccountsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/operator/accounts?${stringifiedParams}` : `/operator/accounts`;
};

/**
 * @summary Search users and organizations
 */
export const useSearchAccountsHook = (): ((
  params?: SearchAccountsParams,
  options?: RequestInit,
) => Promise<ManagedAccountList>) => {
  const customFetcher = useTransport();
  return (params?: SearchAccountsParams, options?: RequestInit) => {
    return customFetcher(getSearchAccountsUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getSearchAccountsInfiniteQueryKey = (params?: SearchAccountsParams) => {
  return ['infinite', `/operator/accounts`, ...(params ? [params] : [])] as const;
};

export const getSearchAccountsQueryKey = (params?: SearchAccountsParams) => {
  return [`/operator/accounts`, ...(params ? [params] : [])] as const;
};

export const useSearchAccountsInfiniteQueryOptions = <
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>, SearchAccountsParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: SearchAccountsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>,
        TError,
        TData,
        QueryKey,
        SearchAccountsParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getSearchAccountsInfiniteQueryKey(params);

  const searchAccounts = useSearchAccountsHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>,
    QueryKey,
    SearchAccountsParams['lastId']
  > = ({ signal, pageParam }) => searchAccounts({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>,
    TError,
    TData,
    QueryKey,
    SearchAccountsParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type SearchAccountsInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>
>;
export type SearchAccountsInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary Search users and organizations */
export function useSearchAccountsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>, SearchAccountsParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | SearchAccountsParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>,
        TError,
        TData,
        QueryKey,
        SearchAccountsParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Search users and organizations */
export function useSearchAccountsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>, SearchAccountsParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: SearchAccountsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>,
        TError,
        TData,
        QueryKey,
        SearchAccountsParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Search users and organizations */
export function useSearchAccountsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>, SearchAccountsParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: SearchAccountsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>,
        TError,
        TData,
        QueryKey,
        SearchAccountsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Search users and organizations */
export function useSearchAccountsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>, SearchAccountsParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: SearchAccountsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>,
        TError,
        TData,
        QueryKey,
        SearchAccountsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useSearchAccountsInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useSearchAccountsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: SearchAccountsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getSearchAccountsQueryKey(params);

  const searchAccounts = useSearchAccountsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>> = ({ signal }) =>
    searchAccounts(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type SearchAccountsQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>>;
export type SearchAccountsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary Search users and organizations */
export function useSearchAccounts<
  TData = Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | SearchAccountsParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Search users and organizations */
export function useSearchAccounts<
  TData = Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: SearchAccountsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Search users and organizations */
export function useSearchAccounts<
  TData = Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: SearchAccountsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Search users and organizations */
export function useSearchAccounts<
  TData = Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: SearchAccountsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useSearchAccountsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useSearchAccountsQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getDisableAccountUrl = (id: string) => {
  return `/operator/accounts/${encodeURIComponent(String(id))}/disable`;
};

/**
 * Its sign-ins, tokens and keys stop at once, and its assets take no new requests. Its licensees keep their rights.
 * @summary Disable an account
 */
export const useDisableAccountHook = (): ((
  id: string,
  disabling: Disabling,
  options?: RequestInit,
) => Promise<ManagedAccount>) => {
  const customFetcher = useTransport();
  return (id: string, disabling: Disabling, options?: RequestInit) => {
    return customFetcher(getDisableAccountUrl(id), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(disabling),
    });
  };
};

export const getDisableAccountMutationKey = () => ['disableAccount'] as const;

export const useDisableAccountMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useDisableAccountHook>>>,
    TError,
    DisableAccountMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useDisableAccountHook>>>,
  TError,
  DisableAccountMutationVariables,
  TContext
> => {
  const mutationKey = getDisableAccountMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const disableAccount = useDisableAccountHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useDisableAccountHook>>>,
    DisableAccountMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return disableAccount(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type DisableAccountMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useDisableAccountHook>>>>;
export type DisableAccountMutationBody = Disabling;
export type DisableAccountMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type DisableAccountMutationVariables = { id: string; data: Disabling };

/**
 * Its sign-ins, tokens and keys stop at once, and its assets take no new requests. Its licensees keep their rights.
 * @summary Disable an account
 */
export const useDisableAccount = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useDisableAccountHook>>>,
      TError,
      DisableAccountMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useDisableAccountHook>>>,
  TError,
  DisableAccountMutationVariables,
  TContext
> => {
  return useMutation(useDisableAccountMutationOptions(options), queryClient);
};

export const getEnableAccountUrl = (id: string) => {
  return `/operator/accounts/${encodeURIComponent(String(id))}/enable`;
};

/**
 * @summary Enable an account again
 */
export const useEnableAccountHook = (): ((id: string, options?: RequestInit) => Promise<ManagedAccount>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getEnableAccountUrl(id), {
      ...options,
      method: 'POST',
    });
  };
};

export const getEnableAccountMutationKey = () => ['enableAccount'] as const;

export const useEnableAccountMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useEnableAccountHook>>>,
    TError,
    EnableAccountMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useEnableAccountHook>>>,
  TError,
  EnableAccountMutationVariables,
  TContext
> => {
  const mutationKey = getEnableAccountMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const enableAccount = useEnableAccountHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useEnableAccountHook>>>,
    EnableAccountMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return enableAccount(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type EnableAccountMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useEnableAccountHook>>>>;

export type EnableAccountMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type EnableAccountMutationVariables = { id: string };

/** @summary Enable an account again */
export const useEnableAccount = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useEnableAccountHook>>>,
      TError,
      EnableAccountMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useEnableAccountHook>>>,
  TError,
  EnableAccountMutationVariables,
  TContext
> => {
  return useMutation(useEnableAccountMutationOptions(options), queryClient);
};

export const getResetTwoStepUrl = (id: string) => {
  return `/operator/accounts/${encodeURIComponent(String(id))}/two-step`;
};

/**
 * For someone who has lost both their app and their recovery codes. It ends their logins and mails them. An operator cannot do this to their own account.
 * @summary Turn off a user's two-step sign-in
 */
export const useResetTwoStepHook = (): ((id: string, options?: RequestInit) => Promise<ManagedAccount>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getResetTwoStepUrl(id), {
      ...options,
      method: 'DELETE',
    });
  };
};

export const getResetTwoStepMutationKey = () => ['resetTwoStep'] as const;

export const useResetTwoStepMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useResetTwoStepHook>>>,
    TError,
    ResetTwoStepMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useResetTwoStepHook>>>,
  TError,
  ResetTwoStepMutationVariables,
  TContext
> => {
  const mutationKey = getResetTwoStepMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const resetTwoStep = useResetTwoStepHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useResetTwoStepHook>>>,
    ResetTwoStepMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return resetTwoStep(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type ResetTwoStepMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useResetTwoStepHook>>>>;

export type ResetTwoStepMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type ResetTwoStepMutationVariables = { id: string };

/**
 * For someone who has lost both their app and their recovery codes. It ends their logins and mails them. An operator cannot do this to their own account.
 * @summary Turn off a user's two-step sign-in
 */
export const useResetTwoStep = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useResetTwoStepHook>>>,
      TError,
      ResetTwoStepMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useResetTwoStepHook>>>,
  TError,
  ResetTwoStepMutationVariables,
  TContext
> => {
  return useMutation(useResetTwoStepMutationOptions(options), queryClient);
};

export const getSetPlatformRoleUrl = (id: string) => {
  return `/operator/accounts/${encodeURIComponent(String(id))}/role`;
};

/**
 * One operator always remains.
 * @summary Give or take the operator's role
 */
export const useSetPlatformRoleHook = (): ((
  id: string,
  platformRoleInput: PlatformRoleInput,
  options?: RequestInit,
) => Promise<ManagedAccount>) => {
  const customFetcher = useTransport();
  return (id: string, platformRoleInput: PlatformRoleInput, options?: RequestInit) => {
    return customFetcher(getSetPlatformRoleUrl(id), {
      ...options,
      method: 'PUT',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(platformRoleInput),
    });
  };
};

export const getSetPlatformRoleMutationKey = () => ['setPlatformRole'] as const;

export const useSetPlatformRoleMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useSetPlatformRoleHook>>>,
    TError,
    SetPlatformRoleMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useSetPlatformRoleHook>>>,
  TError,
  SetPlatformRoleMutationVariables,
  TContext
> => {
  const mutationKey = getSetPlatformRoleMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const setPlatformRole = useSetPlatformRoleHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useSetPlatformRoleHook>>>,
    SetPlatformRoleMutationVariables
  > = (props) => {
    const { id, data } = props ?? {};

    return setPlatformRole(id, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type SetPlatformRoleMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useSetPlatformRoleHook>>>>;
export type SetPlatformRoleMutationBody = PlatformRoleInput;
export type SetPlatformRoleMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type SetPlatformRoleMutationVariables = { id: string; data: PlatformRoleInput };

/**
 * One operator always remains.
 * @summary Give or take the operator's role
 */
export const useSetPlatformRole = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useSetPlatformRoleHook>>>,
      TError,
      SetPlatformRoleMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useSetPlatformRoleHook>>>,
  TError,
  SetPlatformRoleMutationVariables,
  TContext
> => {
  return useMutation(useSetPlatformRoleMutationOptions(options), queryClient);
};

export const getUpdateFlagsUrl = () => {
  return `/operator/flags`;
};

/**
 * Flags that are left out stay as they are. Any call, even an empty one, marks the flags as reviewed.
 * @summary Change flags
 */
export const useUpdateFlagsHook = (): ((flagChanges: FlagChanges, options?: RequestInit) => Promise<Flags>) => {
  const customFetcher = useTransport();
  return (flagChanges: FlagChanges, options?: RequestInit) => {
    return customFetcher(getUpdateFlagsUrl(), {
      ...options,
      method: 'PATCH',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(flagChanges),
    });
  };
};

export const getUpdateFlagsMutationKey = () => ['updateFlags'] as const;

export const useUpdateFlagsMutationOptions = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useUpdateFlagsHook>>>,
    TError,
    UpdateFlagsMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useUpdateFlagsHook>>>,
  TError,
  UpdateFlagsMutationVariables,
  TContext
> => {
  const mutationKey = getUpdateFlagsMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const updateFlags = useUpdateFlagsHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useUpdateFlagsHook>>>,
    UpdateFlagsMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return updateFlags(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type UpdateFlagsMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useUpdateFlagsHook>>>>;
export type UpdateFlagsMutationBody = FlagChanges;
export type UpdateFlagsMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;
export type UpdateFlagsMutationVariables = { data: FlagChanges };

/**
 * Flags that are left out stay as they are. Any call, even an empty one, marks the flags as reviewed.
 * @summary Change flags
 */
export const useUpdateFlags = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useUpdateFlagsHook>>>,
      TError,
      UpdateFlagsMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useUpdateFlagsHook>>>,
  TError,
  UpdateFlagsMutationVariables,
  TContext
> => {
  return useMutation(useUpdateFlagsMutationOptions(options), queryClient);
};

export const getSetUseCasesUrl = () => {
  return `/operator/use-cases`;
};

/**
 * Assets and projects keep a use case that is no longer listed.
 * @summary Replace the list of use cases
 */
export const useSetUseCasesHook = (): ((useCaseList: UseCaseList, options?: RequestInit) => Promise<UseCaseList>) => {
  const customFetcher = useTransport();
  return (useCaseList: UseCaseList, options?: RequestInit) => {
    return customFetcher(getSetUseCasesUrl(), {
      ...options,
      method: 'PUT',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(useCaseList),
    });
  };
};

export const getSetUseCasesMutationKey = () => ['setUseCases'] as const;

export const useSetUseCasesMutationOptions = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useSetUseCasesHook>>>,
    TError,
    SetUseCasesMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useSetUseCasesHook>>>,
  TError,
  SetUseCasesMutationVariables,
  TContext
> => {
  const mutationKey = getSetUseCasesMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const setUseCases = useSetUseCasesHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useSetUseCasesHook>>>,
    SetUseCasesMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return setUseCases(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type SetUseCasesMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useSetUseCasesHook>>>>;
export type SetUseCasesMutationBody = UseCaseList;
export type SetUseCasesMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;
export type SetUseCasesMutationVariables = { data: UseCaseList };

/**
 * Assets and projects keep a use case that is no longer listed.
 * @summary Replace the list of use cases
 */
export const useSetUseCases = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useSetUseCasesHook>>>,
      TError,
      SetUseCasesMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useSetUseCasesHook>>>,
  TError,
  SetUseCasesMutationVariables,
  TContext
> => {
  return useMutation(useSetUseCasesMutationOptions(options), queryClient);
};

export const getReviseDefaultTermsUrl = () => {
  return `/operator/terms`;
};

/**
 * What was accepted before stays as it was.
 * @summary Publish a new revision of the default terms
 */
export const useReviseDefaultTermsHook = (): ((
  termsInput: TermsInput,
  options?: RequestInit,
) => Promise<TermsOfService>) => {
  const customFetcher = useTransport();
  return (termsInput: TermsInput, options?: RequestInit) => {
    return customFetcher(getReviseDefaultTermsUrl(), {
      ...options,
      method: 'PUT',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(termsInput),
    });
  };
};

export const getReviseDefaultTermsMutationKey = () => ['reviseDefaultTerms'] as const;

export const useReviseDefaultTermsMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useReviseDefaultTermsHook>>>,
    TError,
    ReviseDefaultTermsMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useReviseDefaultTermsHook>>>,
  TError,
  ReviseDefaultTermsMutationVariables,
  TContext
> => {
  const mutationKey = getReviseDefaultTermsMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const reviseDefaultTerms = useReviseDefaultTermsHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useReviseDefaultTermsHook>>>,
    ReviseDefaultTermsMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return reviseDefaultTerms(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type ReviseDefaultTermsMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useReviseDefaultTermsHook>>>
>;
export type ReviseDefaultTermsMutationBody = TermsInput;
export type ReviseDefaultTermsMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
>;
export type ReviseDefaultTermsMutationVariables = { data: TermsInput };

/**
 * What was accepted before stays as it was.
 * @summary Publish a new revision of the default terms
 */
export const useReviseDefaultTerms = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | ConflictResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useReviseDefaultTermsHook>>>,
      TError,
      ReviseDefaultTermsMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useReviseDefaultTermsHook>>>,
  TError,
  ReviseDefaultTermsMutationVariables,
  TContext
> => {
  return useMutation(useReviseDefaultTermsMutationOptions(options), queryClient);
};

export const getListFailedJobsUrl = (params?: ListFailedJobsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/operator/failed-jobs?${stringifiedParams}` : `/operator/failed-jobs`;
};

/**
 * @summary List the jobs that failed for good
 */
export const useListFailedJobsHook = (): ((
  params?: ListFailedJobsParams,
  options?: RequestInit,
) => Promise<FailedJobList>) => {
  const customFetcher = useTransport();
  return (params?: ListFailedJobsParams, options?: RequestInit) => {
    return customFetcher(getListFailedJobsUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListFailedJobsInfiniteQueryKey = (params?: ListFailedJobsParams) => {
  return ['infinite', `/operator/failed-jobs`, ...(params ? [params] : [])] as const;
};

export const getListFailedJobsQueryKey = (params?: ListFailedJobsParams) => {
  return [`/operator/failed-jobs`, ...(params ? [params] : [])] as const;
};

export const useListFailedJobsInfiniteQueryOptions = <
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>, ListFailedJobsParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListFailedJobsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>,
        TError,
        TData,
        QueryKey,
        ListFailedJobsParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListFailedJobsInfiniteQueryKey(params);

  const listFailedJobs = useListFailedJobsHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>,
    QueryKey,
    ListFailedJobsParams['lastId']
  > = ({ signal, pageParam }) => listFailedJobs({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>,
    TError,
    TData,
    QueryKey,
    ListFailedJobsParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListFailedJobsInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>
>;
export type ListFailedJobsInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the jobs that failed for good */
export function useListFailedJobsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>, ListFailedJobsParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListFailedJobsParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>,
        TError,
        TData,
        QueryKey,
        ListFailedJobsParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the jobs that failed for good */
export function useListFailedJobsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>, ListFailedJobsParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListFailedJobsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>,
        TError,
        TData,
        QueryKey,
        ListFailedJobsParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the jobs that failed for good */
export function useListFailedJobsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>, ListFailedJobsParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListFailedJobsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>,
        TError,
        TData,
        QueryKey,
        ListFailedJobsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the jobs that failed for good */
export function useListFailedJobsInfinite<
  TData = InfiniteData<Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>, ListFailedJobsParams['lastId']>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListFailedJobsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>,
        TError,
        TData,
        QueryKey,
        ListFailedJobsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListFailedJobsInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListFailedJobsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListFailedJobsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListFailedJobsQueryKey(params);

  const listFailedJobs = useListFailedJobsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>> = ({ signal }) =>
    listFailedJobs(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListFailedJobsQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>>;
export type ListFailedJobsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the jobs that failed for good */
export function useListFailedJobs<
  TData = Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListFailedJobsParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the jobs that failed for good */
export function useListFailedJobs<
  TData = Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListFailedJobsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the jobs that failed for good */
export function useListFailedJobs<
  TData = Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListFailedJobsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the jobs that failed for good */
export function useListFailedJobs<
  TData = Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListFailedJobsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListFailedJobsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListFailedJobsQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getDismissFailedJobUrl = (id: string) => {
  return `/operator/failed-jobs/${encodeURIComponent(String(id))}`;
};

/**
 * @summary Dismiss a failed job
 */
export const useDismissFailedJobHook = (): ((id: string, options?: RequestInit) => Promise<void>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getDismissFailedJobUrl(id), {
      ...options,
      method: 'DELETE',
    });
  };
};

export const getDismissFailedJobMutationKey = () => ['dismissFailedJob'] as const;

export const useDismissFailedJobMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useDismissFailedJobHook>>>,
    TError,
    DismissFailedJobMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useDismissFailedJobHook>>>,
  TError,
  DismissFailedJobMutationVariables,
  TContext
> => {
  const mutationKey = getDismissFailedJobMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const dismissFailedJob = useDismissFailedJobHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useDismissFailedJobHook>>>,
    DismissFailedJobMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return dismissFailedJob(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type DismissFailedJobMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useDismissFailedJobHook>>>
>;

export type DismissFailedJobMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;
export type DismissFailedJobMutationVariables = { id: string };

/** @summary Dismiss a failed job */
export const useDismissFailedJob = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useDismissFailedJobHook>>>,
      TError,
      DismissFailedJobMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useDismissFailedJobHook>>>,
  TError,
  DismissFailedJobMutationVariables,
  TContext
> => {
  return useMutation(useDismissFailedJobMutationOptions(options), queryClient);
};

export const getRetryFailedJobUrl = (id: string) => {
  return `/operator/failed-jobs/${encodeURIComponent(String(id))}/retry`;
};

/**
 * @summary Run a failed job again
 */
export const useRetryFailedJobHook = (): ((id: string, options?: RequestInit) => Promise<void>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getRetryFailedJobUrl(id), {
      ...options,
      method: 'POST',
    });
  };
};

export const getRetryFailedJobMutationKey = () => ['retryFailedJob'] as const;

export const useRetryFailedJobMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useRetryFailedJobHook>>>,
    TError,
    RetryFailedJobMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useRetryFailedJobHook>>>,
  TError,
  RetryFailedJobMutationVariables,
  TContext
> => {
  const mutationKey = getRetryFailedJobMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const retryFailedJob = useRetryFailedJobHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useRetryFailedJobHook>>>,
    RetryFailedJobMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return retryFailedJob(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type RetryFailedJobMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useRetryFailedJobHook>>>>;

export type RetryFailedJobMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type RetryFailedJobMutationVariables = { id: string };

/** @summary Run a failed job again */
export const useRetryFailedJob = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useRetryFailedJobHook>>>,
      TError,
      RetryFailedJobMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useRetryFailedJobHook>>>,
  TError,
  RetryFailedJobMutationVariables,
  TContext
> => {
  return useMutation(useRetryFailedJobMutationOptions(options), queryClient);
};

export const getGetAnalyticsUrl = (params?: GetAnalyticsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/operator/analytics?${stringifiedParams}` : `/operator/analytics`;
};

/**
 * @summary Get the daily counts of visits, sign-ins and page views
 */
export const useGetAnalyticsHook = (): ((params?: GetAnalyticsParams, options?: RequestInit) => Promise<Analytics>) => {
  const customFetcher = useTransport();
  return (params?: GetAnalyticsParams, options?: RequestInit) => {
    return customFetcher(getGetAnalyticsUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetAnalyticsQueryKey = (params?: GetAnalyticsParams) => {
  return [`/operator/analytics`, ...(params ? [params] : [])] as const;
};

export const useGetAnalyticsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetAnalyticsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: GetAnalyticsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAnalyticsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetAnalyticsQueryKey(params);

  const getAnalytics = useGetAnalyticsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetAnalyticsHook>>>> = ({ signal }) =>
    getAnalytics(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetAnalyticsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetAnalyticsQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetAnalyticsHook>>>>;
export type GetAnalyticsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary Get the daily counts of visits, sign-ins and page views */
export function useGetAnalytics<
  TData = Awaited<ReturnType<ReturnType<typeof useGetAnalyticsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | GetAnalyticsParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAnalyticsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetAnalyticsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetAnalyticsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the daily counts of visits, sign-ins and page views */
export function useGetAnalytics<
  TData = Awaited<ReturnType<ReturnType<typeof useGetAnalyticsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: GetAnalyticsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAnalyticsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetAnalyticsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetAnalyticsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the daily counts of visits, sign-ins and page views */
export function useGetAnalytics<
  TData = Awaited<ReturnType<ReturnType<typeof useGetAnalyticsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: GetAnalyticsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAnalyticsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the daily counts of visits, sign-ins and page views */
export function useGetAnalytics<
  TData = Awaited<ReturnType<ReturnType<typeof useGetAnalyticsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: GetAnalyticsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAnalyticsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetAnalyticsQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getCountVisitUrl = () => {
  return `/visits`;
};

/**
 * It adds one to a daily total. Nothing about the caller is stored.
 * @summary Count a visit or a page view
 */
export const useCountVisitHook = (): ((visit: Visit, options?: RequestInit) => Promise<void>) => {
  const customFetcher = useTransport();
  return (visit: Visit, options?: RequestInit) => {
    return customFetcher(getCountVisitUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(visit),
    });
  };
};

export const getCountVisitMutationKey = () => ['countVisit'] as const;

export const useCountVisitMutationOptions = <
  TError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useCountVisitHook>>>,
    TError,
    CountVisitMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useCountVisitHook>>>,
  TError,
  CountVisitMutationVariables,
  TContext
> => {
  const mutationKey = getCountVisitMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const countVisit = useCountVisitHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useCountVisitHook>>>,
    CountVisitMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return countVisit(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type CountVisitMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useCountVisitHook>>>>;
export type CountVisitMutationBody = Visit;
export type CountVisitMutationError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>;
export type CountVisitMutationVariables = { data: Visit };

/**
 * It adds one to a daily total. Nothing about the caller is stored.
 * @summary Count a visit or a page view
 */
export const useCountVisit = <
  TError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useCountVisitHook>>>,
      TError,
      CountVisitMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useCountVisitHook>>>,
  TError,
  CountVisitMutationVariables,
  TContext
> => {
  return useMutation(useCountVisitMutationOptions(options), queryClient);
};

export const getListNotificationsUrl = (params?: ListNotificationsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/notifications?${stringifiedParams}` : `/notifications`;
};

/**
 * Newest first, for your personal account and your organization alike.
 * @summary List your notifications
 */
export const useListNotificationsHook = (): ((
  params?: ListNotificationsParams,
  options?: RequestInit,
) => Promise<NotificationList>) => {
  const customFetcher = useTransport();
  return (params?: ListNotificationsParams, options?: RequestInit) => {
    return customFetcher(getListNotificationsUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListNotificationsInfiniteQueryKey = (params?: ListNotificationsParams) => {
  return ['infinite', `/notifications`, ...(params ? [params] : [])] as const;
};

export const getListNotificationsQueryKey = (params?: ListNotificationsParams) => {
  return [`/notifications`, ...(params ? [params] : [])] as const;
};

export const useListNotificationsInfiniteQueryOptions = <
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
    ListNotificationsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListNotificationsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
        TError,
        TData,
        QueryKey,
        ListNotificationsParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListNotificationsInfiniteQueryKey(params);

  const listNotifications = useListNotificationsHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
    QueryKey,
    ListNotificationsParams['lastId']
  > = ({ signal, pageParam }) => listNotifications({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
    TError,
    TData,
    QueryKey,
    ListNotificationsParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListNotificationsInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>
>;
export type ListNotificationsInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/**
 * Newest first, for your personal account and your organization alike.
 * @summary List your notifications
 */
export function useListNotificationsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
    ListNotificationsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListNotificationsParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
        TError,
        TData,
        QueryKey,
        ListNotificationsParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Newest first, for your personal account and your organization alike.
 * @summary List your notifications
 */
export function useListNotificationsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
    ListNotificationsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListNotificationsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
        TError,
        TData,
        QueryKey,
        ListNotificationsParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Newest first, for your personal account and your organization alike.
 * @summary List your notifications
 */
export function useListNotificationsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
    ListNotificationsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListNotificationsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
        TError,
        TData,
        QueryKey,
        ListNotificationsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Newest first, for your personal account and your organization alike.
 * @summary List your notifications
 */
export function useListNotificationsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
    ListNotificationsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListNotificationsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
        TError,
        TData,
        QueryKey,
        ListNotificationsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListNotificationsInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListNotificationsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListNotificationsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListNotificationsQueryKey(params);

  const listNotifications = useListNotificationsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>> = ({ signal }) =>
    listNotifications(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListNotificationsQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>
>;
export type ListNotificationsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/**
 * Newest first, for your personal account and your organization alike.
 * @summary List your notifications
 */
export function useListNotifications<
  TData = Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListNotificationsParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Newest first, for your personal account and your organization alike.
 * @summary List your notifications
 */
export function useListNotifications<
  TData = Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListNotificationsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Newest first, for your personal account and your organization alike.
 * @summary List your notifications
 */
export function useListNotifications<
  TData = Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListNotificationsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Newest first, for your personal account and your organization alike.
 * @summary List your notifications
 */
export function useListNotifications<
  TData = Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListNotificationsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListNotificationsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListNotificationsQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getGetUnreadCountUrl = () => {
  return `/notifications/unread`;
};

/**
 * @summary Count your unread notifications
 */
export const useGetUnreadCountHook = (): ((options?: RequestInit) => Promise<UnreadCount>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getGetUnreadCountUrl(), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetUnreadCountQueryKey = () => {
  return [`/notifications/unread`] as const;
};

export const useGetUnreadCountQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetUnreadCountHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(options?: {
  query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetUnreadCountHook>>>, TError, TData>>;
}) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetUnreadCountQueryKey();

  const getUnreadCount = useGetUnreadCountHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetUnreadCountHook>>>> = ({ signal }) =>
    getUnreadCount({ signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetUnreadCountHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetUnreadCountQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetUnreadCountHook>>>>;
export type GetUnreadCountQueryError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>;

/** @summary Count your unread notifications */
export function useGetUnreadCount<
  TData = Awaited<ReturnType<ReturnType<typeof useGetUnreadCountHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetUnreadCountHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetUnreadCountHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetUnreadCountHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Count your unread notifications */
export function useGetUnreadCount<
  TData = Awaited<ReturnType<ReturnType<typeof useGetUnreadCountHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetUnreadCountHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetUnreadCountHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetUnreadCountHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Count your unread notifications */
export function useGetUnreadCount<
  TData = Awaited<ReturnType<ReturnType<typeof useGetUnreadCountHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetUnreadCountHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Count your unread notifications */
export function useGetUnreadCount<
  TData = Awaited<ReturnType<ReturnType<typeof useGetUnreadCountHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetUnreadCountHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetUnreadCountQueryOptions(options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getMarkAllNotificationsReadUrl = () => {
  return `/notifications/read`;
};

/**
 * @summary Mark all your notifications as read
 */
export const useMarkAllNotificationsReadHook = (): ((options?: RequestInit) => Promise<void>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getMarkAllNotificationsReadUrl(), {
      ...options,
      method: 'POST',
    });
  };
};

export const getMarkAllNotificationsReadMutationKey = () => ['markAllNotificationsRead'] as const;

export const useMarkAllNotificationsReadMutationOptions = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useMarkAllNotificationsReadHook>>>,
    TError,
    void,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useMarkAllNotificationsReadHook>>>,
  TError,
  void,
  TContext
> => {
  const mutationKey = getMarkAllNotificationsReadMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const markAllNotificationsRead = useMarkAllNotificationsReadHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useMarkAllNotificationsReadHook>>>,
    void
  > = () => {
    return markAllNotificationsRead();
  };

  return { mutationFn, ...mutationOptions };
};

export type MarkAllNotificationsReadMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useMarkAllNotificationsReadHook>>>
>;

export type MarkAllNotificationsReadMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary Mark all your notifications as read */
export const useMarkAllNotificationsRead = <
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useMarkAllNotificationsReadHook>>>,
      TError,
      void,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useMarkAllNotificationsReadHook>>>,
  TError,
  void,
  TContext
> => {
  return useMutation(useMarkAllNotificationsReadMutationOptions(options), queryClient);
};

export const getMarkNotificationReadUrl = (id: string) => {
  return `/notifications/${encodeURIComponent(String(id))}/read`;
};

/**
 * @summary Mark a notification as read
 */
export const useMarkNotificationReadHook = (): ((id: string, options?: RequestInit) => Promise<Notification>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getMarkNotificationReadUrl(id), {
      ...options,
      method: 'POST',
    });
  };
};

export const getMarkNotificationReadMutationKey = () => ['markNotificationRead'] as const;

export const useMarkNotificationReadMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useMarkNotificationReadHook>>>,
    TError,
    MarkNotificationReadMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useMarkNotificationReadHook>>>,
  TError,
  MarkNotificationReadMutationVariables,
  TContext
> => {
  const mutationKey = getMarkNotificationReadMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const markNotificationRead = useMarkNotificationReadHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useMarkNotificationReadHook>>>,
    MarkNotificationReadMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return markNotificationRead(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type MarkNotificationReadMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useMarkNotificationReadHook>>>
>;

export type MarkNotificationReadMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;
export type MarkNotificationReadMutationVariables = { id: string };

/** @summary Mark a notification as read */
export const useMarkNotificationRead = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useMarkNotificationReadHook>>>,
      TError,
      MarkNotificationReadMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useMarkNotificationReadHook>>>,
  TError,
  MarkNotificationReadMutationVariables,
  TContext
> => {
  return useMutation(useMarkNotificationReadMutationOptions(options), queryClient);
};

export const getListNotificationPreferencesUrl = () => {
  return `/me/notification-preferences`;
};

/**
 * @summary List which kinds also come by mail
 */
export const useListNotificationPreferencesHook = (): ((
  options?: RequestInit,
) => Promise<NotificationPreferenceList>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getListNotificationPreferencesUrl(), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListNotificationPreferencesQueryKey = () => {
  return [`/me/notification-preferences`] as const;
};

export const useListNotificationPreferencesQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListNotificationPreferencesHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(options?: {
  query?: Partial<
    UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListNotificationPreferencesHook>>>, TError, TData>
  >;
}) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListNotificationPreferencesQueryKey();

  const listNotificationPreferences = useListNotificationPreferencesHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListNotificationPreferencesHook>>>> = ({
    signal,
  }) => listNotificationPreferences({ signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListNotificationPreferencesHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListNotificationPreferencesQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListNotificationPreferencesHook>>>
>;
export type ListNotificationPreferencesQueryError = ErrorType<
  UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List which kinds also come by mail */
export function useListNotificationPreferences<
  TData = Awaited<ReturnType<ReturnType<typeof useListNotificationPreferencesHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options: {
    query: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListNotificationPreferencesHook>>>, TError, TData>
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListNotificationPreferencesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListNotificationPreferencesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List which kinds also come by mail */
export function useListNotificationPreferences<
  TData = Awaited<ReturnType<ReturnType<typeof useListNotificationPreferencesHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListNotificationPreferencesHook>>>, TError, TData>
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListNotificationPreferencesHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListNotificationPreferencesHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List which kinds also come by mail */
export function useListNotificationPreferences<
  TData = Awaited<ReturnType<ReturnType<typeof useListNotificationPreferencesHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListNotificationPreferencesHook>>>, TError, TData>
    >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List which kinds also come by mail */
export function useListNotificationPreferences<
  TData = Awaited<ReturnType<ReturnType<typeof useListNotificationPreferencesHook>>>,
  TError = ErrorType<UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListNotificationPreferencesHook>>>, TError, TData>
    >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListNotificationPreferencesQueryOptions(options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getSetNotificationPreferenceUrl = (kind: NotificationKind) => {
  return `/me/notification-preferences/${encodeURIComponent(String(kind))}`;
};

/**
 * @summary Choose whether a kind also comes by mail
 */
export const useSetNotificationPreferenceHook = (): ((
  kind: NotificationKind,
  notificationPreferenceInput: NotificationPreferenceInput,
  options?: RequestInit,
) => Promise<NotificationPreference>) => {
  const customFetcher = useTransport();
  return (kind: NotificationKind, notificationPreferenceInput: NotificationPreferenceInput, options?: RequestInit) => {
    return customFetcher(getSetNotificationPreferenceUrl(kind), {
      ...options,
      method: 'PUT',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(notificationPreferenceInput),
    });
  };
};

export const getSetNotificationPreferenceMutationKey = () => ['setNotificationPreference'] as const;

export const useSetNotificationPreferenceMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useSetNotificationPreferenceHook>>>,
    TError,
    SetNotificationPreferenceMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useSetNotificationPreferenceHook>>>,
  TError,
  SetNotificationPreferenceMutationVariables,
  TContext
> => {
  const mutationKey = getSetNotificationPreferenceMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const setNotificationPreference = useSetNotificationPreferenceHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useSetNotificationPreferenceHook>>>,
    SetNotificationPreferenceMutationVariables
  > = (props) => {
    const { kind, data } = props ?? {};

    return setNotificationPreference(kind, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type SetNotificationPreferenceMutationResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useSetNotificationPreferenceHook>>>
>;
export type SetNotificationPreferenceMutationBody = NotificationPreferenceInput;
export type SetNotificationPreferenceMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;
export type SetNotificationPreferenceMutationVariables = { kind: NotificationKind; data: NotificationPreferenceInput };

/** @summary Choose whether a kind also comes by mail */
export const useSetNotificationPreference = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useSetNotificationPreferenceHook>>>,
      TError,
      SetNotificationPreferenceMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useSetNotificationPreferenceHook>>>,
  TError,
  SetNotificationPreferenceMutationVariables,
  TContext
> => {
  return useMutation(useSetNotificationPreferenceMutationOptions(options), queryClient);
};

export const getGetLedgerUrl = () => {
  return `/ledger`;
};

/**
 * @summary Get the chain, registry and signer
 */
export const useGetLedgerHook = (): ((options?: RequestInit) => Promise<Ledger>) => {
  const customFetcher = useTransport();
  return (options?: RequestInit) => {
    return customFetcher(getGetLedgerUrl(), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetLedgerQueryKey = () => {
  return [`/ledger`] as const;
};

export const useGetLedgerQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetLedgerHook>>>,
  TError = ErrorType<FailureResponse>,
>(options?: {
  query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLedgerHook>>>, TError, TData>>;
}) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetLedgerQueryKey();

  const getLedger = useGetLedgerHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetLedgerHook>>>> = ({ signal }) =>
    getLedger({ signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetLedgerHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetLedgerQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetLedgerHook>>>>;
export type GetLedgerQueryError = ErrorType<FailureResponse>;

/** @summary Get the chain, registry and signer */
export function useGetLedger<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLedgerHook>>>,
  TError = ErrorType<FailureResponse>,
>(
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLedgerHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetLedgerHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetLedgerHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the chain, registry and signer */
export function useGetLedger<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLedgerHook>>>,
  TError = ErrorType<FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLedgerHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetLedgerHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetLedgerHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the chain, registry and signer */
export function useGetLedger<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLedgerHook>>>,
  TError = ErrorType<FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLedgerHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get the chain, registry and signer */
export function useGetLedger<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLedgerHook>>>,
  TError = ErrorType<FailureResponse>,
>(
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLedgerHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetLedgerQueryOptions(options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getGetLedgerRecordUrl = (hash: Hash) => {
  return `/ledger/records/${encodeURIComponent(String(hash))}`;
};

/**
 * @summary Look up a Trace ID
 */
export const useGetLedgerRecordHook = (): ((hash: Hash, options?: RequestInit) => Promise<LedgerRecord>) => {
  const customFetcher = useTransport();
  return (hash: Hash, options?: RequestInit) => {
    return customFetcher(getGetLedgerRecordUrl(hash), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetLedgerRecordQueryKey = (hash: Hash) => {
  return [`/ledger/records/${hash}`] as const;
};

export const useGetLedgerRecordQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetLedgerRecordHook>>>,
  TError = ErrorType<BadRequestResponse | NotFoundResponse | FailureResponse>,
>(
  hash: Hash,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLedgerRecordHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetLedgerRecordQueryKey(hash);

  const getLedgerRecord = useGetLedgerRecordHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetLedgerRecordHook>>>> = ({ signal }) =>
    getLedgerRecord(hash, { signal });

  return { queryKey, queryFn, enabled: hash !== null && hash !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetLedgerRecordHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetLedgerRecordQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetLedgerRecordHook>>>>;
export type GetLedgerRecordQueryError = ErrorType<BadRequestResponse | NotFoundResponse | FailureResponse>;

/** @summary Look up a Trace ID */
export function useGetLedgerRecord<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLedgerRecordHook>>>,
  TError = ErrorType<BadRequestResponse | NotFoundResponse | FailureResponse>,
>(
  hash: Hash,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLedgerRecordHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetLedgerRecordHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetLedgerRecordHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Look up a Trace ID */
export function useGetLedgerRecord<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLedgerRecordHook>>>,
  TError = ErrorType<BadRequestResponse | NotFoundResponse | FailureResponse>,
>(
  hash: Hash,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLedgerRecordHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetLedgerRecordHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetLedgerRecordHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Look up a Trace ID */
export function useGetLedgerRecord<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLedgerRecordHook>>>,
  TError = ErrorType<BadRequestResponse | NotFoundResponse | FailureResponse>,
>(
  hash: Hash,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLedgerRecordHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Look up a Trace ID */
export function useGetLedgerRecord<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLedgerRecordHook>>>,
  TError = ErrorType<BadRequestResponse | NotFoundResponse | FailureResponse>,
>(
  hash: Hash,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLedgerRecordHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetLedgerRecordQueryOptions(hash, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getGetLicenseCertificateUrl = (id: string) => {
  return `/licenses/v2/${encodeURIComponent(String(id))}/certificate`;
};

/**
 * Answers 409 until a record of the license is confirmed on the chain.
 * @summary Get a license's signed, anchored record
 */
export const useGetLicenseCertificateHook = (): ((id: string, options?: RequestInit) => Promise<Certificate>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getGetLicenseCertificateUrl(id), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetLicenseCertificateQueryKey = (id: string) => {
  return [`/licenses/v2/${id}/certificate`] as const;
};

export const useGetLicenseCertificateQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicenseCertificateHook>>>,
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicenseCertificateHook>>>, TError, TData>
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetLicenseCertificateQueryKey(id);

  const getLicenseCertificate = useGetLicenseCertificateHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetLicenseCertificateHook>>>> = ({ signal }) =>
    getLicenseCertificate(id, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetLicenseCertificateHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetLicenseCertificateQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useGetLicenseCertificateHook>>>
>;
export type GetLicenseCertificateQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;

/**
 * Answers 409 until a record of the license is confirmed on the chain.
 * @summary Get a license's signed, anchored record
 */
export function useGetLicenseCertificate<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicenseCertificateHook>>>,
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
>(
  id: string,
  options: {
    query: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicenseCertificateHook>>>, TError, TData>
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetLicenseCertificateHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetLicenseCertificateHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Answers 409 until a record of the license is confirmed on the chain.
 * @summary Get a license's signed, anchored record
 */
export function useGetLicenseCertificate<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicenseCertificateHook>>>,
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicenseCertificateHook>>>, TError, TData>
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetLicenseCertificateHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetLicenseCertificateHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Answers 409 until a record of the license is confirmed on the chain.
 * @summary Get a license's signed, anchored record
 */
export function useGetLicenseCertificate<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicenseCertificateHook>>>,
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicenseCertificateHook>>>, TError, TData>
    >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Answers 409 until a record of the license is confirmed on the chain.
 * @summary Get a license's signed, anchored record
 */
export function useGetLicenseCertificate<
  TData = Awaited<ReturnType<ReturnType<typeof useGetLicenseCertificateHook>>>,
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetLicenseCertificateHook>>>, TError, TData>
    >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetLicenseCertificateQueryOptions(id, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getJoinWaitlistUrl = () => {
  return `/waitlist`;
};

/**
 * Answers alike for any address.
 * @summary Join the waitlist
 */
export const useJoinWaitlistHook = (): ((
  addressInput: AddressInput,
  options?: RequestInit,
) => Promise<Acknowledgement>) => {
  const customFetcher = useTransport();
  return (addressInput: AddressInput, options?: RequestInit) => {
    return customFetcher(getJoinWaitlistUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(addressInput),
    });
  };
};

export const getJoinWaitlistMutationKey = () => ['joinWaitlist'] as const;

export const useJoinWaitlistMutationOptions = <
  TError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useJoinWaitlistHook>>>,
    TError,
    JoinWaitlistMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useJoinWaitlistHook>>>,
  TError,
  JoinWaitlistMutationVariables,
  TContext
> => {
  const mutationKey = getJoinWaitlistMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const joinWaitlist = useJoinWaitlistHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useJoinWaitlistHook>>>,
    JoinWaitlistMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return joinWaitlist(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type JoinWaitlistMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useJoinWaitlistHook>>>>;
export type JoinWaitlistMutationBody = AddressInput;
export type JoinWaitlistMutationError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>;
export type JoinWaitlistMutationVariables = { data: AddressInput };

/**
 * Answers alike for any address.
 * @summary Join the waitlist
 */
export const useJoinWaitlist = <
  TError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useJoinWaitlistHook>>>,
      TError,
      JoinWaitlistMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useJoinWaitlistHook>>>,
  TError,
  JoinWaitlistMutationVariables,
  TContext
> => {
  return useMutation(useJoinWaitlistMutationOptions(options), queryClient);
};

export const getLookupInviteUrl = () => {
  return `/invites/lookup`;
};

/**
 * Does not use the token up.
 * @summary See what a mailed invite offers
 */
export const useLookupInviteHook = (): ((tokenInput: TokenInput, options?: RequestInit) => Promise<Invite>) => {
  const customFetcher = useTransport();
  return (tokenInput: TokenInput, options?: RequestInit) => {
    return customFetcher(getLookupInviteUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(tokenInput),
    });
  };
};

export const getLookupInviteQueryKey = (tokenInput?: TokenInput) => {
  return ['POST', `/invites/lookup`, tokenInput] as const;
};

export const useLookupInviteQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useLookupInviteHook>>>,
  TError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>,
>(
  tokenInput: TokenInput,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useLookupInviteHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getLookupInviteQueryKey(tokenInput);

  const lookupInvite = useLookupInviteHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useLookupInviteHook>>>> = ({ signal }) =>
    lookupInvite(tokenInput, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useLookupInviteHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type LookupInviteQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useLookupInviteHook>>>>;
export type LookupInviteQueryError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>;

/**
 * Does not use the token up.
 * @summary See what a mailed invite offers
 */
export function useLookupInvite<
  TData = Awaited<ReturnType<ReturnType<typeof useLookupInviteHook>>>,
  TError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>,
>(
  tokenInput: TokenInput,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useLookupInviteHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useLookupInviteHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useLookupInviteHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Does not use the token up.
 * @summary See what a mailed invite offers
 */
export function useLookupInvite<
  TData = Awaited<ReturnType<ReturnType<typeof useLookupInviteHook>>>,
  TError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>,
>(
  tokenInput: TokenInput,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useLookupInviteHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useLookupInviteHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useLookupInviteHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Does not use the token up.
 * @summary See what a mailed invite offers
 */
export function useLookupInvite<
  TData = Awaited<ReturnType<ReturnType<typeof useLookupInviteHook>>>,
  TError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>,
>(
  tokenInput: TokenInput,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useLookupInviteHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * Does not use the token up.
 * @summary See what a mailed invite offers
 */
export function useLookupInvite<
  TData = Awaited<ReturnType<ReturnType<typeof useLookupInviteHook>>>,
  TError = ErrorType<BadRequestResponse | TooManyRequestsResponse | FailureResponse>,
>(
  tokenInput: TokenInput,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useLookupInviteHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useLookupInviteQueryOptions(tokenInput, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getAcceptInviteUrl = () => {
  return `/invites/accept`;
};

/**
 * For a user who already has an account. Others pass the token to `POST /auth/register`.
 * @summary Accept an invite to your address
 */
export const useAcceptInviteHook = (): ((tokenInput: TokenInput, options?: RequestInit) => Promise<CurrentUser>) => {
  const customFetcher = useTransport();
  return (tokenInput: TokenInput, options?: RequestInit) => {
    return customFetcher(getAcceptInviteUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(tokenInput),
    });
  };
};

export const getAcceptInviteMutationKey = () => ['acceptInvite'] as const;

export const useAcceptInviteMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | ConflictResponse
    | TooManyRequestsResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useAcceptInviteHook>>>,
    TError,
    AcceptInviteMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useAcceptInviteHook>>>,
  TError,
  AcceptInviteMutationVariables,
  TContext
> => {
  const mutationKey = getAcceptInviteMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const acceptInvite = useAcceptInviteHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useAcceptInviteHook>>>,
    AcceptInviteMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return acceptInvite(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type AcceptInviteMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useAcceptInviteHook>>>>;
export type AcceptInviteMutationBody = TokenInput;
export type AcceptInviteMutationError = ErrorType<
  | BadRequestResponse
  | UnauthorizedResponse
  | ForbiddenResponse
  | ConflictResponse
  | TooManyRequestsResponse
  | FailureResponse
>;
export type AcceptInviteMutationVariables = { data: TokenInput };

/**
 * For a user who already has an account. Others pass the token to `POST /auth/register`.
 * @summary Accept an invite to your address
 */
export const useAcceptInvite = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | ConflictResponse
    | TooManyRequestsResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useAcceptInviteHook>>>,
      TError,
      AcceptInviteMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useAcceptInviteHook>>>,
  TError,
  AcceptInviteMutationVariables,
  TContext
> => {
  return useMutation(useAcceptInviteMutationOptions(options), queryClient);
};

export const getEditAssetsUrl = () => {
  return `/assets/bulk`;
};

/**
 * All or nothing: if one cannot take the change, the error names it and none is changed.
 * @summary Change many assets at once
 */
export const useEditAssetsHook = (): ((bulkEdit: BulkEdit, options?: RequestInit) => Promise<AssetList>) => {
  const customFetcher = useTransport();
  return (bulkEdit: BulkEdit, options?: RequestInit) => {
    return customFetcher(getEditAssetsUrl(), {
      ...options,
      method: 'POST',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(bulkEdit),
    });
  };
};

export const getEditAssetsMutationKey = () => ['editAssets'] as const;

export const useEditAssetsMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useEditAssetsHook>>>,
    TError,
    EditAssetsMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useEditAssetsHook>>>,
  TError,
  EditAssetsMutationVariables,
  TContext
> => {
  const mutationKey = getEditAssetsMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const editAssets = useEditAssetsHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useEditAssetsHook>>>,
    EditAssetsMutationVariables
  > = (props) => {
    const { data } = props ?? {};

    return editAssets(data);
  };

  return { mutationFn, ...mutationOptions };
};

export type EditAssetsMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useEditAssetsHook>>>>;
export type EditAssetsMutationBody = BulkEdit;
export type EditAssetsMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type EditAssetsMutationVariables = { data: BulkEdit };

/**
 * All or nothing: if one cannot take the change, the error names it and none is changed.
 * @summary Change many assets at once
 */
export const useEditAssets = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useEditAssetsHook>>>,
      TError,
      EditAssetsMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useEditAssetsHook>>>,
  TError,
  EditAssetsMutationVariables,
  TContext
> => {
  return useMutation(useEditAssetsMutationOptions(options), queryClient);
};

export const getListAssetVersionsUrl = (id: string, params?: ListAssetVersionsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0
    ? `/assets/${encodeURIComponent(String(id))}/versions?${stringifiedParams}`
    : `/assets/${encodeURIComponent(String(id))}/versions`;
};

/**
 * For its owner, who can download any of them with `GET /files/media/{mediaId}`.
 * @summary List an asset's versions
 */
export const useListAssetVersionsHook = (): ((
  id: string,
  params?: ListAssetVersionsParams,
  options?: RequestInit,
) => Promise<AssetVersionList>) => {
  const customFetcher = useTransport();
  return (id: string, params?: ListAssetVersionsParams, options?: RequestInit) => {
    return customFetcher(getListAssetVersionsUrl(id, params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListAssetVersionsInfiniteQueryKey = (id: string, params?: ListAssetVersionsParams) => {
  return ['infinite', `/assets/${id}/versions`, ...(params ? [params] : [])] as const;
};

export const getListAssetVersionsQueryKey = (id: string, params?: ListAssetVersionsParams) => {
  return [`/assets/${id}/versions`, ...(params ? [params] : [])] as const;
};

export const useListAssetVersionsInfiniteQueryOptions = <
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
    ListAssetVersionsParams['lastId']
  >,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListAssetVersionsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetVersionsParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListAssetVersionsInfiniteQueryKey(id, params);

  const listAssetVersions = useListAssetVersionsHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
    QueryKey,
    ListAssetVersionsParams['lastId']
  > = ({ signal, pageParam }) =>
    listAssetVersions(id, { ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
    TError,
    TData,
    QueryKey,
    ListAssetVersionsParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListAssetVersionsInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>
>;
export type ListAssetVersionsInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/**
 * For its owner, who can download any of them with `GET /files/media/{mediaId}`.
 * @summary List an asset's versions
 */
export function useListAssetVersionsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
    ListAssetVersionsParams['lastId']
  >,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params: undefined | ListAssetVersionsParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetVersionsParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * For its owner, who can download any of them with `GET /files/media/{mediaId}`.
 * @summary List an asset's versions
 */
export function useListAssetVersionsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
    ListAssetVersionsParams['lastId']
  >,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListAssetVersionsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetVersionsParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * For its owner, who can download any of them with `GET /files/media/{mediaId}`.
 * @summary List an asset's versions
 */
export function useListAssetVersionsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
    ListAssetVersionsParams['lastId']
  >,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListAssetVersionsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetVersionsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * For its owner, who can download any of them with `GET /files/media/{mediaId}`.
 * @summary List an asset's versions
 */
export function useListAssetVersionsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
    ListAssetVersionsParams['lastId']
  >,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListAssetVersionsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
        TError,
        TData,
        QueryKey,
        ListAssetVersionsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListAssetVersionsInfiniteQueryOptions(id, params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListAssetVersionsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListAssetVersionsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListAssetVersionsQueryKey(id, params);

  const listAssetVersions = useListAssetVersionsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>> = ({ signal }) =>
    listAssetVersions(id, params, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListAssetVersionsQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>
>;
export type ListAssetVersionsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/**
 * For its owner, who can download any of them with `GET /files/media/{mediaId}`.
 * @summary List an asset's versions
 */
export function useListAssetVersions<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params: undefined | ListAssetVersionsParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * For its owner, who can download any of them with `GET /files/media/{mediaId}`.
 * @summary List an asset's versions
 */
export function useListAssetVersions<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListAssetVersionsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * For its owner, who can download any of them with `GET /files/media/{mediaId}`.
 * @summary List an asset's versions
 */
export function useListAssetVersions<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListAssetVersionsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/**
 * For its owner, who can download any of them with `GET /files/media/{mediaId}`.
 * @summary List an asset's versions
 */
export function useListAssetVersions<
  TData = Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  params?: ListAssetVersionsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListAssetVersionsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListAssetVersionsQueryOptions(id, params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getGetAssetLineageUrl = (id: string) => {
  return `/assets/${encodeURIComponent(String(id))}/lineage`;
};

/**
 * @summary Get what an asset derives from, and what derives from it
 */
export const useGetAssetLineageHook = (): ((id: string, options?: RequestInit) => Promise<Lineage>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getGetAssetLineageUrl(id), {
      ...options,
      method: 'GET',
    });
  };
};

export const getGetAssetLineageQueryKey = (id: string) => {
  return [`/assets/${id}/lineage`] as const;
};

export const useGetAssetLineageQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useGetAssetLineageHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAssetLineageHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getGetAssetLineageQueryKey(id);

  const getAssetLineage = useGetAssetLineageHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useGetAssetLineageHook>>>> = ({ signal }) =>
    getAssetLineage(id, { signal });

  return { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useGetAssetLineageHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type GetAssetLineageQueryResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useGetAssetLineageHook>>>>;
export type GetAssetLineageQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;

/** @summary Get what an asset derives from, and what derives from it */
export function useGetAssetLineage<
  TData = Awaited<ReturnType<ReturnType<typeof useGetAssetLineageHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAssetLineageHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetAssetLineageHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetAssetLineageHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get what an asset derives from, and what derives from it */
export function useGetAssetLineage<
  TData = Awaited<ReturnType<ReturnType<typeof useGetAssetLineageHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAssetLineageHook>>>, TError, TData>> &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useGetAssetLineageHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useGetAssetLineageHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get what an asset derives from, and what derives from it */
export function useGetAssetLineage<
  TData = Awaited<ReturnType<ReturnType<typeof useGetAssetLineageHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAssetLineageHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary Get what an asset derives from, and what derives from it */
export function useGetAssetLineage<
  TData = Awaited<ReturnType<ReturnType<typeof useGetAssetLineageHook>>>,
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
>(
  id: string,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useGetAssetLineageHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useGetAssetLineageQueryOptions(id, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getArchiveAssetUrl = (id: string) => {
  return `/assets/${encodeURIComponent(String(id))}/archive`;
};

/**
 * It leaves the marketplace and takes no new requests. Nothing is deleted, and its licensees keep what they were granted.
 * @summary Archive an asset
 */
export const useArchiveAssetHook = (): ((id: string, options?: RequestInit) => Promise<Asset>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getArchiveAssetUrl(id), {
      ...options,
      method: 'POST',
    });
  };
};

export const getArchiveAssetMutationKey = () => ['archiveAsset'] as const;

export const useArchiveAssetMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useArchiveAssetHook>>>,
    TError,
    ArchiveAssetMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useArchiveAssetHook>>>,
  TError,
  ArchiveAssetMutationVariables,
  TContext
> => {
  const mutationKey = getArchiveAssetMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const archiveAsset = useArchiveAssetHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useArchiveAssetHook>>>,
    ArchiveAssetMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return archiveAsset(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type ArchiveAssetMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useArchiveAssetHook>>>>;

export type ArchiveAssetMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type ArchiveAssetMutationVariables = { id: string };

/**
 * It leaves the marketplace and takes no new requests. Nothing is deleted, and its licensees keep what they were granted.
 * @summary Archive an asset
 */
export const useArchiveAsset = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useArchiveAssetHook>>>,
      TError,
      ArchiveAssetMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useArchiveAssetHook>>>,
  TError,
  ArchiveAssetMutationVariables,
  TContext
> => {
  return useMutation(useArchiveAssetMutationOptions(options), queryClient);
};

export const getRestoreAssetUrl = (id: string) => {
  return `/assets/${encodeURIComponent(String(id))}/restore`;
};

/**
 * @summary Restore an archived asset
 */
export const useRestoreAssetHook = (): ((id: string, options?: RequestInit) => Promise<Asset>) => {
  const customFetcher = useTransport();
  return (id: string, options?: RequestInit) => {
    return customFetcher(getRestoreAssetUrl(id), {
      ...options,
      method: 'POST',
    });
  };
};

export const getRestoreAssetMutationKey = () => ['restoreAsset'] as const;

export const useRestoreAssetMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useRestoreAssetHook>>>,
    TError,
    RestoreAssetMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useRestoreAssetHook>>>,
  TError,
  RestoreAssetMutationVariables,
  TContext
> => {
  const mutationKey = getRestoreAssetMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const restoreAsset = useRestoreAssetHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useRestoreAssetHook>>>,
    RestoreAssetMutationVariables
  > = (props) => {
    const { id } = props ?? {};

    return restoreAsset(id);
  };

  return { mutationFn, ...mutationOptions };
};

export type RestoreAssetMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useRestoreAssetHook>>>>;

export type RestoreAssetMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type RestoreAssetMutationVariables = { id: string };

/** @summary Restore an archived asset */
export const useRestoreAsset = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useRestoreAssetHook>>>,
      TError,
      RestoreAssetMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useRestoreAssetHook>>>,
  TError,
  RestoreAssetMutationVariables,
  TContext
> => {
  return useMutation(useRestoreAssetMutationOptions(options), queryClient);
};

export const getListSuspendedAssetsUrl = (params?: ListSuspendedAssetsParams) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value));
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/operator/suspensions?${stringifiedParams}` : `/operator/suspensions`;
};

/**
 * @summary List the suspended assets
 */
export const useListSuspendedAssetsHook = (): ((
  params?: ListSuspendedAssetsParams,
  options?: RequestInit,
) => Promise<SuspendedAssetList>) => {
  const customFetcher = useTransport();
  return (params?: ListSuspendedAssetsParams, options?: RequestInit) => {
    return customFetcher(getListSuspendedAssetsUrl(params), {
      ...options,
      method: 'GET',
    });
  };
};

export const getListSuspendedAssetsInfiniteQueryKey = (params?: ListSuspendedAssetsParams) => {
  return ['infinite', `/operator/suspensions`, ...(params ? [params] : [])] as const;
};

export const getListSuspendedAssetsQueryKey = (params?: ListSuspendedAssetsParams) => {
  return [`/operator/suspensions`, ...(params ? [params] : [])] as const;
};

export const useListSuspendedAssetsInfiniteQueryOptions = <
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
    ListSuspendedAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListSuspendedAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListSuspendedAssetsParams['lastId']
      >
    >;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListSuspendedAssetsInfiniteQueryKey(params);

  const listSuspendedAssets = useListSuspendedAssetsHook();

  const queryFn: QueryFunction<
    Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
    QueryKey,
    ListSuspendedAssetsParams['lastId']
  > = ({ signal, pageParam }) =>
    listSuspendedAssets({ ...params, lastId: pageParam ?? params?.['lastId'] }, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseInfiniteQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
    TError,
    TData,
    QueryKey,
    ListSuspendedAssetsParams['lastId']
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListSuspendedAssetsInfiniteQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>
>;
export type ListSuspendedAssetsInfiniteQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the suspended assets */
export function useListSuspendedAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
    ListSuspendedAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListSuspendedAssetsParams,
  options: {
    query: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListSuspendedAssetsParams['lastId']
      >
    > &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the suspended assets */
export function useListSuspendedAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
    ListSuspendedAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListSuspendedAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListSuspendedAssetsParams['lastId']
      >
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
          QueryKey
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the suspended assets */
export function useListSuspendedAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
    ListSuspendedAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListSuspendedAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListSuspendedAssetsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the suspended assets */
export function useListSuspendedAssetsInfinite<
  TData = InfiniteData<
    Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
    ListSuspendedAssetsParams['lastId']
  >,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListSuspendedAssetsParams,
  options?: {
    query?: Partial<
      UseInfiniteQueryOptions<
        Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
        TError,
        TData,
        QueryKey,
        ListSuspendedAssetsParams['lastId']
      >
    >;
  },
  queryClient?: QueryClient,
): UseInfiniteQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListSuspendedAssetsInfiniteQueryOptions(params, options);

  const query = useInfiniteQuery(queryOptions, queryClient) as UseInfiniteQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const useListSuspendedAssetsQueryOptions = <
  TData = Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListSuspendedAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>, TError, TData>>;
  },
) => {
  const { query: queryOptions } = options ?? {};

  const queryKey = queryOptions?.queryKey ?? getListSuspendedAssetsQueryKey(params);

  const listSuspendedAssets = useListSuspendedAssetsHook();

  const queryFn: QueryFunction<Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>> = ({ signal }) =>
    listSuspendedAssets(params, { signal });

  return { queryKey, queryFn, ...queryOptions } as UseQueryOptions<
    Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
    TError,
    TData
  > & { queryKey: DataTag<QueryKey, TData, TError> };
};

export type ListSuspendedAssetsQueryResult = NonNullable<
  Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>
>;
export type ListSuspendedAssetsQueryError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse
>;

/** @summary List the suspended assets */
export function useListSuspendedAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params: undefined | ListSuspendedAssetsParams,
  options: {
    query: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>, TError, TData>> &
      Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the suspended assets */
export function useListSuspendedAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListSuspendedAssetsParams,
  options?: {
    query?: Partial<
      UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>, TError, TData>
    > &
      Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
          TError,
          Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>
        >,
        'initialData'
      >;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the suspended assets */
export function useListSuspendedAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListSuspendedAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };
/** @summary List the suspended assets */
export function useListSuspendedAssets<
  TData = Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>,
  TError = ErrorType<BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | FailureResponse>,
>(
  params?: ListSuspendedAssetsParams,
  options?: {
    query?: Partial<UseQueryOptions<Awaited<ReturnType<ReturnType<typeof useListSuspendedAssetsHook>>>, TError, TData>>;
  },
  queryClient?: QueryClient,
): UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {
  const queryOptions = useListSuspendedAssetsQueryOptions(params, options);

  const query = useQuery(queryOptions, queryClient) as UseQueryResult<TData, TError> & {
    queryKey: DataTag<QueryKey, TData, TError>;
  };

  return withQueryKey(query, queryOptions.queryKey);
}

export const getSuspendAssetUrl = (assetId: string) => {
  return `/operator/suspensions/${encodeURIComponent(String(assetId))}`;
};

/**
 * It leaves the marketplace, and all entitlement to it stops at once.
 * @summary Suspend an asset
 */
export const useSuspendAssetHook = (): ((
  assetId: string,
  suspensionInput: SuspensionInput,
  options?: RequestInit,
) => Promise<SuspendedAsset>) => {
  const customFetcher = useTransport();
  return (assetId: string, suspensionInput: SuspensionInput, options?: RequestInit) => {
    return customFetcher(getSuspendAssetUrl(assetId), {
      ...options,
      method: 'PUT',
      headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
      body: JSON.stringify(suspensionInput),
    });
  };
};

export const getSuspendAssetMutationKey = () => ['suspendAsset'] as const;

export const useSuspendAssetMutationOptions = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useSuspendAssetHook>>>,
    TError,
    SuspendAssetMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useSuspendAssetHook>>>,
  TError,
  SuspendAssetMutationVariables,
  TContext
> => {
  const mutationKey = getSuspendAssetMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const suspendAsset = useSuspendAssetHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useSuspendAssetHook>>>,
    SuspendAssetMutationVariables
  > = (props) => {
    const { assetId, data } = props ?? {};

    return suspendAsset(assetId, data);
  };

  return { mutationFn, ...mutationOptions };
};

export type SuspendAssetMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useSuspendAssetHook>>>>;
export type SuspendAssetMutationBody = SuspensionInput;
export type SuspendAssetMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | FailureResponse
>;
export type SuspendAssetMutationVariables = { assetId: string; data: SuspensionInput };

/**
 * It leaves the marketplace, and all entitlement to it stops at once.
 * @summary Suspend an asset
 */
export const useSuspendAsset = <
  TError = ErrorType<
    | BadRequestResponse
    | UnauthorizedResponse
    | ForbiddenResponse
    | NotFoundResponse
    | ConflictResponse
    | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useSuspendAssetHook>>>,
      TError,
      SuspendAssetMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useSuspendAssetHook>>>,
  TError,
  SuspendAssetMutationVariables,
  TContext
> => {
  return useMutation(useSuspendAssetMutationOptions(options), queryClient);
};

export const getReinstateAssetUrl = (assetId: string) => {
  return `/operator/suspensions/${encodeURIComponent(String(assetId))}`;
};

/**
 * @summary Lift a suspension
 */
export const useReinstateAssetHook = (): ((assetId: string, options?: RequestInit) => Promise<void>) => {
  const customFetcher = useTransport();
  return (assetId: string, options?: RequestInit) => {
    return customFetcher(getReinstateAssetUrl(assetId), {
      ...options,
      method: 'DELETE',
    });
  };
};

export const getReinstateAssetMutationKey = () => ['reinstateAsset'] as const;

export const useReinstateAssetMutationOptions = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(options?: {
  mutation?: UseMutationOptions<
    Awaited<ReturnType<ReturnType<typeof useReinstateAssetHook>>>,
    TError,
    ReinstateAssetMutationVariables,
    TContext
  >;
}): UseMutationOptions<
  Awaited<ReturnType<ReturnType<typeof useReinstateAssetHook>>>,
  TError,
  ReinstateAssetMutationVariables,
  TContext
> => {
  const mutationKey = getReinstateAssetMutationKey();
  const { mutation: mutationOptions } = options
    ? options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey
      ? options
      : { ...options, mutation: { ...options.mutation, mutationKey } }
    : { mutation: { mutationKey } };

  const reinstateAsset = useReinstateAssetHook();

  const mutationFn: MutationFunction<
    Awaited<ReturnType<ReturnType<typeof useReinstateAssetHook>>>,
    ReinstateAssetMutationVariables
  > = (props) => {
    const { assetId } = props ?? {};

    return reinstateAsset(assetId);
  };

  return { mutationFn, ...mutationOptions };
};

export type ReinstateAssetMutationResult = NonNullable<Awaited<ReturnType<ReturnType<typeof useReinstateAssetHook>>>>;

export type ReinstateAssetMutationError = ErrorType<
  BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
>;
export type ReinstateAssetMutationVariables = { assetId: string };

/** @summary Lift a suspension */
export const useReinstateAsset = <
  TError = ErrorType<
    BadRequestResponse | UnauthorizedResponse | ForbiddenResponse | NotFoundResponse | FailureResponse
  >,
  TContext = unknown,
>(
  options?: {
    mutation?: UseMutationOptions<
      Awaited<ReturnType<ReturnType<typeof useReinstateAssetHook>>>,
      TError,
      ReinstateAssetMutationVariables,
      TContext
    >;
  },
  queryClient?: QueryClient,
): UseMutationResult<
  Awaited<ReturnType<ReturnType<typeof useReinstateAssetHook>>>,
  TError,
  ReinstateAssetMutationVariables,
  TContext
> => {
  return useMutation(useReinstateAssetMutationOptions(options), queryClient);
};
