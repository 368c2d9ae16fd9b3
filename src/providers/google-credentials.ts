import { gaxios, GoogleAuth } from 'google-auth-library';
import { messageOf } from '../support/errors.js';
import { ProviderError } from './provider-error.js';
import type { VertexAccess } from './vertex.js';

const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';

/** Application Default Credentials. Without the project's id, the library would run `gcloud` with our environment. */
export function defaultCredentials(projectId: string): VertexAccess['authorize'] {
  return authorizeWith(new GoogleAuth({ projectId, scopes: SCOPE }));
}

export function authorizeWith(auth: Pick<GoogleAuth, 'getRequestHeaders'>): VertexAccess['authorize'] {
  return async () => {
    try {
      return Object.fromEntries(await auth.getRequestHeaders());
    } catch (error) {
      throw credentialFault(error);
    }
  };
}

function credentialFault(error: unknown): ProviderError {
  // The rest of the message can quote the credentials, as when their variable holds the JSON and not its path.
  const [cause = ''] = messageOf(error).split(/[:.]\s|["'{\n]/);
  const said = `Google gave no access token (${cause.trim()}).`;
  if (error instanceof gaxios.GaxiosError && (!error.status || error.status === 429 || error.status >= 500))
    return new ProviderError('transient', said);
  // A fork's pull request has no credentials. Like a spent quota, that ends the requests without failing the review.
  const fault = cause === 'Could not load the default credentials' ? 'quota' : 'rejected';
  const fix =
    'Run `gcloud auth application-default login`, or set GOOGLE_APPLICATION_CREDENTIALS to the path of a file.';
  return new ProviderError(fault, `${said} ${fix}`);
}
