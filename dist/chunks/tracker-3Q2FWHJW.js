import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  attachVideo
} from "./chunk-TFHYLEPO.js";
import {
  describeOccurrences
} from "./chunk-OCMHKTBC.js";
import {
  packed,
  readMarker
} from "./chunk-G33M6KAS.js";
import {
  fitted
} from "./chunk-KQXZCNL3.js";
import {
  Refusal,
  caller,
  retryAfterOf,
  unless
} from "./chunk-7MYEKJVE.js";
import "./chunk-3N2SY3VI.js";
import "./chunk-WU6XE2C4.js";
import "./chunk-S75YWV42.js";
import "./chunk-4QVV2R6M.js";
import {
  Conflict,
  LABEL,
  isKnown
} from "./chunk-525PSQWO.js";
import {
  oneLine,
  paragraph,
  visible
} from "./chunk-I4WYCXZ7.js";
import "./chunk-BS54ZKS5.js";
import "./chunk-PPAM6XQO.js";
import "./chunk-OM36KAWA.js";
import {
  array,
  boolean,
  coerce_exports,
  external_exports,
  lazy,
  literal,
  looseObject,
  number,
  object,
  record,
  string,
  unknown
} from "./chunk-VZ7HLAKM.js";
import "./chunk-FSXIFBOI.js";
import {
  clip
} from "./chunk-U3QSCI3G.js";
import {
  messageOf
} from "./chunk-TE5HYZ7L.js";
import "./chunk-5XWL5JNG.js";

// node_modules/jira.js/dist/core/schemaAudit.js
function isSchemaAuditEnabled() {
  const env = globalThis.process?.env;
  return env?.AUDIT_SCHEMAS === "true";
}

// node_modules/jira.js/dist/core/apiObject.js
function apiObject(shape) {
  const loose = external_exports.object(shape).loose();
  if (isSchemaAuditEnabled()) {
    return external_exports.strictObject(shape);
  }
  return loose;
}

// node_modules/jira.js/dist/core/openEnum.js
function openEnum(values) {
  const documented = values.map((value) => `'${value}'`).join(" | ");
  const open = external_exports.custom((value) => typeof value === "string", {
    message: `one of ${documented}, or another string`
  });
  if (isSchemaAuditEnabled()) {
    return external_exports.enum(values);
  }
  return open;
}

// node_modules/jira.js/dist/core/formData/mimeType.js
var MIME_TYPES = {
  png: "image/png",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  gif: "image/gif",
  webp: "image/webp",
  svg: "image/svg+xml",
  bmp: "image/bmp",
  ico: "image/vnd.microsoft.icon",
  tif: "image/tiff",
  tiff: "image/tiff",
  avif: "image/avif",
  heic: "image/heic",
  pdf: "application/pdf",
  doc: "application/msword",
  docx: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  xls: "application/vnd.ms-excel",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  ppt: "application/vnd.ms-powerpoint",
  pptx: "application/vnd.openxmlformats-officedocument.presentationml.presentation",
  odt: "application/vnd.oasis.opendocument.text",
  ods: "application/vnd.oasis.opendocument.spreadsheet",
  rtf: "application/rtf",
  txt: "text/plain",
  md: "text/markdown",
  csv: "text/csv",
  tsv: "text/tab-separated-values",
  log: "text/plain",
  json: "application/json",
  xml: "application/xml",
  yaml: "application/yaml",
  yml: "application/yaml",
  html: "text/html",
  htm: "text/html",
  css: "text/css",
  js: "text/javascript",
  mjs: "text/javascript",
  ts: "text/plain",
  sql: "application/sql",
  zip: "application/zip",
  gz: "application/gzip",
  tar: "application/x-tar",
  "7z": "application/x-7z-compressed",
  rar: "application/vnd.rar",
  bz2: "application/x-bzip2",
  mp4: "video/mp4",
  webm: "video/webm",
  mov: "video/quicktime",
  avi: "video/x-msvideo",
  mp3: "audio/mpeg",
  wav: "audio/wav",
  ogg: "audio/ogg",
  m4a: "audio/mp4"
};
var DEFAULT_MIME_TYPE = "application/octet-stream";
function mimeTypeFor(filename) {
  const lastDot = filename.lastIndexOf(".");
  if (lastDot <= 0)
    return DEFAULT_MIME_TYPE;
  return MIME_TYPES[filename.slice(lastDot + 1).toLowerCase()] ?? DEFAULT_MIME_TYPE;
}

// node_modules/jira.js/dist/core/formData/multipartRequest.js
var textEncoder = new TextEncoder();
function isAsyncIterable(value) {
  if (value == null)
    return false;
  return typeof value[Symbol.asyncIterator] === "function";
}
function isBytes(value) {
  return ArrayBuffer.isView(value) && !(value instanceof DataView);
}
function normalizeChunk(chunk) {
  if (typeof chunk === "string") {
    return textEncoder.encode(chunk);
  }
  return chunk;
}
async function* readableStreamToAsyncIterable(stream) {
  const reader = stream.getReader();
  try {
    for (; ; ) {
      const { value, done } = await reader.read();
      if (done)
        return;
      yield normalizeChunk(value);
    }
  } finally {
    reader.releaseLock();
  }
}
async function* contentToAsyncIterable(content) {
  if (typeof content === "string") {
    yield textEncoder.encode(content);
    return;
  }
  if (content instanceof Blob) {
    for await (const chunk of readableStreamToAsyncIterable(content.stream())) {
      yield chunk;
    }
    return;
  }
  if (isBytes(content)) {
    yield content;
    return;
  }
  if (typeof ReadableStream !== "undefined" && content instanceof ReadableStream) {
    for await (const chunk of readableStreamToAsyncIterable(content)) {
      yield chunk;
    }
    return;
  }
  if (isAsyncIterable(content)) {
    for await (const chunk of content) {
      yield normalizeChunk(chunk);
    }
    return;
  }
  throw new TypeError("Unsupported attachment content type");
}
async function toFormDataFile(attachment) {
  const { content } = attachment;
  if (content instanceof Blob)
    return content;
  const type = mimeTypeFor(attachment.filename);
  const chunks = [];
  for await (const chunk of contentToAsyncIterable(content))
    chunks.push(chunk);
  return new Blob(chunks, { type });
}

// node_modules/jira.js/dist/cloud/models/entityProperty.js
var EntityPropertySchema = apiObject({
  /** The key of the property. Required on create and update. */
  key: external_exports.string().optional(),
  /** The value of the property. Required on create and update. */
  value: external_exports.unknown().optional()
});

// node_modules/jira.js/dist/cloud/models/groupName.js
var GroupNameSchema = apiObject({
  /**
   * The ID of the group, which uniquely identifies the group across all Atlassian products. For example,
   * _952d12c3-5b5b-4d04-bb32-44d383afc4b2_.
   */
  groupId: external_exports.string().nullish(),
  /** The name of group. */
  name: external_exports.string().optional(),
  /** The URL for these group details. */
  self: external_exports.url().optional()
});

// node_modules/jira.js/dist/cloud/models/applicationRole.js
var ApplicationRoleSchema = apiObject({
  /**
   * The groups that are granted default access for this application role. As a group's name can change, use of
   * `defaultGroupsDetails` is recommended to identify a groups.
   */
  defaultGroups: external_exports.array(external_exports.string()).optional(),
  /** The groups that are granted default access for this application role. */
  defaultGroupsDetails: external_exports.array(GroupNameSchema).optional(),
  /** Deprecated. */
  defined: external_exports.boolean().optional(),
  /** The groups associated with the application role. */
  groupDetails: external_exports.array(GroupNameSchema).optional(),
  /**
   * The groups associated with the application role. As a group's name can change, use of `groupDetails` is recommended
   * to identify a groups.
   */
  groups: external_exports.array(external_exports.string()).optional(),
  hasUnlimitedSeats: external_exports.boolean().optional(),
  /** The key of the application role. */
  key: external_exports.string().optional(),
  /** The display name of the application role. */
  name: external_exports.string().optional(),
  /** The maximum count of users on your license. */
  numberOfSeats: external_exports.number().optional(),
  /** Indicates if the application role belongs to Jira platform (`jira-core`). */
  platform: external_exports.boolean().optional(),
  /** The count of users remaining on your license. */
  remainingSeats: external_exports.number().optional(),
  /** Determines whether this application role should be selected by default on user creation. */
  selectedByDefault: external_exports.boolean().optional(),
  /** The number of users counting against your license. */
  userCount: external_exports.number().optional(),
  /** The [type of users](https://confluence.atlassian.com/x/lRW3Ng) being counted against your license. */
  userCountDescription: external_exports.string().optional()
});

// node_modules/jira.js/dist/cloud/models/listWrapperCallbackApplicationRole.js
var ListWrapperCallbackApplicationRoleSchema = apiObject({});

// node_modules/jira.js/dist/cloud/models/simpleListWrapperApplicationRole.js
var SimpleListWrapperApplicationRoleSchema = apiObject({
  callback: ListWrapperCallbackApplicationRoleSchema.optional(),
  items: external_exports.array(ApplicationRoleSchema).optional(),
  "max-results": external_exports.number().optional(),
  pagingCallback: ListWrapperCallbackApplicationRoleSchema.optional(),
  size: external_exports.number().optional()
});

// node_modules/jira.js/dist/cloud/models/avatarUrls.js
var AvatarUrlsSchema = apiObject({
  /** The URL of the item's 16x16 pixel avatar. */
  "16x16": external_exports.url().optional(),
  /** The URL of the item's 24x24 pixel avatar. */
  "24x24": external_exports.url().optional(),
  /** The URL of the item's 32x32 pixel avatar. */
  "32x32": external_exports.url().optional(),
  /** The URL of the item's 48x48 pixel avatar. */
  "48x48": external_exports.url().optional()
});

// node_modules/jira.js/dist/cloud/models/listWrapperCallbackGroupName.js
var ListWrapperCallbackGroupNameSchema = apiObject({});

// node_modules/jira.js/dist/cloud/models/simpleListWrapperGroupName.js
var SimpleListWrapperGroupNameSchema = apiObject({
  callback: ListWrapperCallbackGroupNameSchema.optional(),
  items: external_exports.array(GroupNameSchema).optional(),
  "max-results": external_exports.number().optional(),
  pagingCallback: ListWrapperCallbackGroupNameSchema.optional(),
  size: external_exports.number().optional()
});

// node_modules/jira.js/dist/cloud/models/dashboardUser.js
var DashboardUserSchema = apiObject({
  /**
   * The account ID of the user, which uniquely identifies the user across all Atlassian products. For example,
   * _5b10ac8d82e05b22cc7d4ef5_. Required in requests.
   */
  accountId: external_exports.string().max(128, "accountId must be at most 128 characters").optional(),
  /**
   * The user account type. Can take the following values:
   *
   * - `atlassian` regular Atlassian user account
   * - `app` system account used for Connect applications and OAuth to represent external systems
   * - `customer` Jira Service Desk account representing an external service desk
   */
  accountType: openEnum(["atlassian", "app", "customer", "unknown"]).optional(),
  /** Whether the user is active. */
  active: external_exports.boolean().optional(),
  /**
   * The app type of the user account when accountType is 'app'. Can take the following values:
   *
   * - `service` Service Account
   * - `agent` Rovo Agent Account
   * - `unknown` Unknown app type
   */
  appType: external_exports.string().optional(),
  applicationRoles: SimpleListWrapperApplicationRoleSchema.optional(),
  avatarUrls: AvatarUrlsSchema.optional(),
  /** The display name of the user. Depending on the user’s privacy setting, this may return an alternative value. */
  displayName: external_exports.string().optional(),
  /** The email address of the user. Depending on the user’s privacy setting, this may be returned as null. */
  emailAddress: external_exports.string().optional(),
  /** Expand options that include additional user details in the response. */
  expand: external_exports.string().optional(),
  groups: SimpleListWrapperGroupNameSchema.optional(),
  /** Whether the user is a guest. */
  guest: external_exports.boolean().optional(),
  /** The locale of the user. Depending on the user’s privacy setting, this may be returned as null. */
  locale: external_exports.string().optional(),
  /** The URL of the user. */
  self: external_exports.url().optional(),
  /**
   * The time zone specified in the user's profile. If the user's time zone is not visible to the current user (due to
   * user's profile setting), or if a time zone has not been set, the instance's default time zone will be returned.
   */
  timeZone: external_exports.string().optional()
});

// node_modules/jira.js/dist/cloud/models/projectComponent.js
var ProjectComponentSchema = apiObject({
  /** Compass component's ID. Can't be updated. Not required for creating a Project Component. */
  ari: external_exports.string().optional(),
  assignee: DashboardUserSchema.optional(),
  /**
   * The nominal user type used to determine the assignee for issues created with this component. See `realAssigneeType`
   * for details on how the type of the user, and hence the user, assigned to issues is determined. Can take the
   * following values:
   *
   * - `PROJECT_LEAD` the assignee to any issues created with this component is nominally the lead for the project the
   *   component is in.
   * - `COMPONENT_LEAD` the assignee to any issues created with this component is nominally the lead for the component.
   * - `UNASSIGNED` an assignee is not set for issues created with this component.
   * - `PROJECT_DEFAULT` the assignee to any issues created with this component is nominally the default assignee for the
   *   project that the component is in.
   *
   * Default value: `PROJECT_DEFAULT`. Optional when creating or updating a component.
   */
  assigneeType: openEnum(["PROJECT_DEFAULT", "COMPONENT_LEAD", "PROJECT_LEAD", "UNASSIGNED"]).optional(),
  /** The description for the component. Optional when creating or updating a component. */
  description: external_exports.string().optional(),
  /** The unique identifier for the component. */
  id: external_exports.string().optional(),
  /**
   * Whether a user is associated with `assigneeType`. For example, if the `assigneeType` is set to `COMPONENT_LEAD` but
   * the component lead is not set, then `false` is returned.
   */
  isAssigneeTypeValid: external_exports.boolean().optional(),
  lead: DashboardUserSchema.optional(),
  /**
   * The accountId of the component's lead user. The accountId uniquely identifies the user across all Atlassian
   * products. For example, _5b10ac8d82e05b22cc7d4ef5_.
   */
  leadAccountId: external_exports.string().max(128, "leadAccountId must be at most 128 characters").optional(),
  /** Compass component's metadata. Can't be updated. Not required for creating a Project Component. */
  metadata: external_exports.record(external_exports.string(), external_exports.any()).optional(),
  /**
   * The unique name for the component in the project. Required when creating a component. Optional when updating a
   * component. The maximum length is 255 characters.
   */
  name: external_exports.string().optional(),
  /** The key of the project the component is assigned to. Required when creating a component. Can't be updated. */
  project: external_exports.string().optional(),
  /** The ID of the project the component is assigned to. */
  projectId: external_exports.number().optional(),
  realAssignee: DashboardUserSchema.optional(),
  /**
   * The type of the assignee that is assigned to issues created with this component, when an assignee cannot be set
   * from the `assigneeType`. For example, `assigneeType` is set to `COMPONENT_LEAD` but no component lead is set. This
   * property is set to one of the following values:
   *
   * - `PROJECT_LEAD` when `assigneeType` is `PROJECT_LEAD` and the project lead has permission to be assigned issues in
   *   the project that the component is in.
   * - `COMPONENT_LEAD` when `assignee`Type is `COMPONENT_LEAD` and the component lead has permission to be assigned
   *   issues in the project that the component is in.
   * - `UNASSIGNED` when `assigneeType` is `UNASSIGNED` and Jira is configured to allow unassigned issues.
   * - `PROJECT_DEFAULT` when none of the preceding cases are true.
   */
  realAssigneeType: openEnum(["PROJECT_DEFAULT", "COMPONENT_LEAD", "PROJECT_LEAD", "UNASSIGNED"]).optional(),
  /** The URL of the component. */
  self: external_exports.url().optional()
});

// node_modules/jira.js/dist/cloud/models/projectInsight.js
var ProjectInsightSchema = apiObject({
  /** The last issue update time. */
  lastIssueUpdateTime: external_exports.coerce.date().optional(),
  /** Total issue count. */
  totalIssueCount: external_exports.number().optional()
});

// node_modules/jira.js/dist/cloud/models/simplifiedHierarchyLevel.js
var SimplifiedHierarchyLevelSchema = apiObject({
  hierarchyLevelNumber: external_exports.number().optional(),
  /** The issue types available in this hierarchy level. */
  issueTypeIds: external_exports.array(external_exports.number()).optional(),
  /** The level of this item in the hierarchy. */
  level: external_exports.number().optional(),
  /** The name of this hierarchy level. */
  name: external_exports.string().optional()
});

// node_modules/jira.js/dist/cloud/models/hierarchy.js
var HierarchySchema = apiObject({
  /** Details about the hierarchy level. */
  levels: external_exports.array(SimplifiedHierarchyLevelSchema).optional()
});

// node_modules/jira.js/dist/cloud/models/updatedProjectCategory.js
var UpdatedProjectCategorySchema = apiObject({
  /** The name of the project category. */
  description: external_exports.string().optional(),
  /** The ID of the project category. */
  id: external_exports.string().optional(),
  /** The description of the project category. */
  name: external_exports.string().optional(),
  /** The URL of the project category. */
  self: external_exports.string().optional()
});

// node_modules/jira.js/dist/cloud/models/projectDetails.js
var ProjectDetailsSchema = apiObject({
  avatarUrls: AvatarUrlsSchema.optional(),
  /** The ID of the project. */
  id: external_exports.string().optional(),
  /** The key of the project. */
  key: external_exports.string().optional(),
  /** The name of the project. */
  name: external_exports.string().optional(),
  projectCategory: UpdatedProjectCategorySchema.optional(),
  /**
   * The [project
   * type](https://confluence.atlassian.com/x/GwiiLQ#Jiraapplicationsoverview-Productfeaturesandprojecttypes) of the
   * project.
   */
  projectTypeKey: openEnum([
    "software",
    "service_desk",
    "business",
    "product_discovery",
    "customer_service"
  ]).optional(),
  /** The URL of the project details. */
  self: external_exports.string().optional(),
  /** Whether or not the project is simplified. */
  simplified: external_exports.boolean().optional()
});

// node_modules/jira.js/dist/cloud/models/scope.js
var ScopeSchema = apiObject({
  project: ProjectDetailsSchema.optional(),
  /** The type of scope. */
  type: openEnum(["PROJECT", "TEMPLATE"]).optional()
});

// node_modules/jira.js/dist/cloud/models/issueTypeDetails.js
var IssueTypeDetailsSchema = apiObject({
  /** The ID of the issue type's avatar. */
  avatarId: external_exports.number().optional(),
  /** The description of the issue type. */
  description: external_exports.string().optional(),
  /** Unique ID for next-gen projects. */
  entityId: external_exports.string().optional(),
  /** Hierarchy level of the issue type. */
  hierarchyLevel: external_exports.number().optional(),
  /** The URL of the issue type's avatar. */
  iconUrl: external_exports.string().optional(),
  /** The ID of the issue type. */
  id: external_exports.string().optional(),
  /** The name of the issue type. */
  name: external_exports.string().optional(),
  scope: ScopeSchema.optional(),
  /** The URL of these issue type details. */
  self: external_exports.string().optional(),
  /** Whether this issue type is used to create subtasks. */
  subtask: external_exports.boolean().optional(),
  untranslatedName: external_exports.string().optional()
});

// node_modules/jira.js/dist/cloud/models/projectLandingPageInfo.js
var ProjectLandingPageInfoSchema = apiObject({
  attributes: external_exports.record(external_exports.string(), external_exports.any()).optional(),
  boardId: external_exports.number().optional(),
  boardName: external_exports.string().optional(),
  projectKey: external_exports.string().optional(),
  projectType: external_exports.string().optional(),
  queueCategory: external_exports.string().optional(),
  queueId: external_exports.number().optional(),
  queueName: external_exports.string().optional(),
  simpleBoard: external_exports.boolean().optional(),
  simplified: external_exports.boolean().optional(),
  url: external_exports.string().optional()
});

// node_modules/jira.js/dist/cloud/models/projectPermissions.js
var ProjectPermissionsSchema = apiObject({
  /** Whether the logged user can edit the project. */
  canEdit: external_exports.boolean().optional()
});

// node_modules/jira.js/dist/cloud/models/projectCategory.js
var ProjectCategorySchema = apiObject({
  /** The description of the project category. */
  description: external_exports.string().optional(),
  /** The ID of the project category. */
  id: external_exports.string().optional(),
  /** The name of the project category. Required on create, optional on update. */
  name: external_exports.string().optional(),
  /** The URL of the project category. */
  self: external_exports.url().optional()
});

// node_modules/jira.js/dist/cloud/models/versionApprover.js
var VersionApproverSchema = apiObject({
  /** The Atlassian account ID of the approver. */
  accountId: external_exports.string().optional(),
  /** A description of why the user is declining the approval. */
  declineReason: external_exports.string().optional(),
  /** A description of what the user is approving within the specified version. */
  description: external_exports.string().optional(),
  /** The status of the approval, which can be _PENDING_, _APPROVED_, or _DECLINED_ */
  status: external_exports.string().optional()
});

// node_modules/jira.js/dist/cloud/models/versionIssuesStatus.js
var VersionIssuesStatusSchema = apiObject({
  /** Count of issues with status _done_. */
  done: external_exports.number().optional(),
  /** Count of issues with status _in progress_. */
  inProgress: external_exports.number().optional(),
  /** Count of issues with status _to do_. */
  toDo: external_exports.number().optional(),
  /** Count of issues with a status other than _to do_, _in progress_, and _done_. */
  unmapped: external_exports.number().optional()
});

// node_modules/jira.js/dist/cloud/models/simpleLink.js
var SimpleLinkSchema = apiObject({
  href: external_exports.string().optional(),
  iconClass: external_exports.string().optional(),
  id: external_exports.string().optional(),
  label: external_exports.string().optional(),
  styleClass: external_exports.string().optional(),
  title: external_exports.string().optional(),
  weight: external_exports.number().optional()
});

// node_modules/jira.js/dist/cloud/models/version.js
var VersionSchema = apiObject({
  /** If the expand option `approvers` is used, returns a list containing the approvers for this version. */
  approvers: external_exports.array(VersionApproverSchema).optional(),
  /** Indicates that the version is archived. Optional when creating or updating a version. */
  archived: external_exports.boolean().optional(),
  /** The description of the version. Optional when creating or updating a version. The maximum size is 16,384 bytes. */
  description: external_exports.string().optional(),
  /**
   * The Atlassian account ID of the version driver. Optional when creating or updating a version. If the expand option
   * `driver` is used, returns the Atlassian account ID of the driver.
   */
  driver: external_exports.string().optional(),
  /**
   * Use [expand](https://developer.atlassian.com/cloud/jira/platform/rest/v3/intro#expansion) to include additional
   * information about version in the response. This parameter accepts a comma-separated list. Expand options include:
   *
   * - `operations` Returns the list of operations available for this version.
   * - `issuesstatus` Returns the count of issues in this version for each of the status categories _to do_, _in
   *   progress_, _done_, and _unmapped_. The _unmapped_ property contains a count of issues with a status other than
   *   _to do_, _in progress_, and _done_.
   * - `driver` Returns the Atlassian account ID of the version driver.
   * - `approvers` Returns a list containing approvers for this version.
   *
   * Optional for create and update.
   */
  expand: external_exports.string().optional(),
  /** The ID of the version. */
  id: external_exports.string().optional(),
  issuesStatusForFixVersion: VersionIssuesStatusSchema.optional(),
  /**
   * The URL of the self link to the version to which all unfixed issues are moved when a version is released. Not
   * applicable when creating a version. Optional when updating a version.
   */
  moveUnfixedIssuesTo: external_exports.url().optional(),
  /**
   * The unique name of the version. Required when creating a version. Optional when updating a version. The maximum
   * length is 255 characters.
   */
  name: external_exports.string().optional(),
  /** If the expand option `operations` is used, returns the list of operations available for this version. */
  operations: external_exports.array(SimpleLinkSchema).optional(),
  /** Indicates that the version is overdue. */
  overdue: external_exports.boolean().optional(),
  /**
   * The ID of the project to which this version is attached. Required when creating a version. Not applicable when
   * updating a version.
   */
  projectId: external_exports.number().optional(),
  /**
   * The release date of the version. Expressed in ISO 8601 format (yyyy-mm-dd). Optional when creating or updating a
   * version.
   */
  releaseDate: external_exports.string().optional(),
  /**
   * Indicates that the version is released. If the version is released a request to release again is ignored. Not
   * applicable when creating a version. Optional when updating a version.
   */
  released: external_exports.boolean().optional(),
  /** The URL of the version. */
  self: external_exports.url().optional(),
  /**
   * The start date of the version. Expressed in ISO 8601 format (yyyy-mm-dd). Optional when creating or updating a
   * version.
   */
  startDate: external_exports.string().optional(),
  /**
   * The date on which work on this version is expected to finish, expressed in the instance's _Day/Month/Year Format_
   * date format.
   */
  userReleaseDate: external_exports.string().optional(),
  /**
   * The date on which work on this version is expected to start, expressed in the instance's _Day/Month/Year Format_
   * date format.
   */
  userStartDate: external_exports.string().optional()
});

// node_modules/jira.js/dist/cloud/models/project.js
var ProjectSchema = apiObject({
  /** Whether the project is archived. */
  archived: external_exports.boolean().optional(),
  archivedBy: DashboardUserSchema.optional(),
  /** The date when the project was archived. */
  archivedDate: external_exports.coerce.date().optional(),
  /** The default assignee when creating issues for this project. */
  assigneeType: openEnum(["PROJECT_LEAD", "UNASSIGNED"]).optional(),
  avatarUrls: AvatarUrlsSchema.optional(),
  /** List of the components contained in the project. */
  components: external_exports.array(ProjectComponentSchema).optional(),
  /** Whether the project is marked as deleted. */
  deleted: external_exports.boolean().optional(),
  deletedBy: DashboardUserSchema.optional(),
  /** The date when the project was marked as deleted. */
  deletedDate: external_exports.coerce.date().optional(),
  /** A brief description of the project. */
  description: external_exports.string().optional(),
  /** An email address associated with the project. */
  email: external_exports.string().optional(),
  /** Expand options that include additional project details in the response. */
  expand: external_exports.string().optional(),
  /** Whether the project is selected as a favorite. */
  favourite: external_exports.boolean().optional(),
  /** The ID of the project. */
  id: external_exports.string().optional(),
  insight: ProjectInsightSchema.optional(),
  /**
   * Whether the project is private from the user's perspective. This means the user can't see the project or any
   * associated issues.
   */
  isPrivate: external_exports.boolean().optional(),
  issueTypeHierarchy: HierarchySchema.optional(),
  /** List of the issue types available in the project. */
  issueTypes: external_exports.array(IssueTypeDetailsSchema).optional(),
  /** The key of the project. */
  key: external_exports.string().optional(),
  landingPageInfo: ProjectLandingPageInfoSchema.optional(),
  lead: DashboardUserSchema.optional(),
  /** The name of the project. */
  name: external_exports.string().optional(),
  permissions: ProjectPermissionsSchema.optional(),
  projectCategory: ProjectCategorySchema.optional(),
  /**
   * The [project
   * type](https://confluence.atlassian.com/x/GwiiLQ#Jiraapplicationsoverview-Productfeaturesandprojecttypes) of the
   * project.
   */
  projectTypeKey: openEnum([
    "software",
    "service_desk",
    "business",
    "product_discovery",
    "customer_service"
  ]).optional(),
  /** Map of project properties */
  properties: external_exports.record(external_exports.string(), external_exports.any()).optional(),
  /** The date when the project is deleted permanently. */
  retentionTillDate: external_exports.coerce.date().optional(),
  /**
   * The name and self URL for each role defined in the project. For more information, see [Create project
   * role](https://developer.atlassian.com/cloud/jira/platform/rest/v3/api-group-role/#api-rest-api-3-role-post).
   */
  roles: external_exports.record(external_exports.string(), external_exports.any()).optional(),
  /** The URL of the project details. */
  self: external_exports.url().optional(),
  /** Whether the project is simplified. */
  simplified: external_exports.boolean().optional(),
  /** The type of the project. */
  style: openEnum(["classic", "next-gen"]).optional(),
  /** A link to information about this project, such as project documentation. */
  url: external_exports.string().optional(),
  /** Unique ID for next-gen projects. */
  uuid: external_exports.string().optional(),
  /**
   * The versions defined in the project. For more information, see [Create
   * version](https://developer.atlassian.com/cloud/jira/platform/rest/v3/api-group-version/#api-rest-api-3-version-post).
   */
  versions: external_exports.array(VersionSchema).optional(),
  entityId: external_exports.string().optional()
});

// node_modules/jira.js/dist/cloud/models/userDetails.js
var UserDetailsSchema = apiObject({
  /**
   * The account ID of the user, which uniquely identifies the user across all Atlassian products. For example,
   * _5b10ac8d82e05b22cc7d4ef5_.
   */
  accountId: external_exports.string().max(128, "accountId must be at most 128 characters").optional(),
  /**
   * The type of account represented by this user. This will be one of 'atlassian' (normal users), 'app' (application
   * user) or 'customer' (Jira Service Desk customer user)
   */
  accountType: external_exports.string().optional(),
  /** Whether the user is active. */
  active: external_exports.boolean().optional(),
  avatarUrls: AvatarUrlsSchema.optional(),
  /** The display name of the user. Depending on the user’s privacy settings, this may return an alternative value. */
  displayName: external_exports.string().optional(),
  /** The email address of the user. Depending on the user’s privacy settings, this may be returned as null. */
  emailAddress: external_exports.string().optional(),
  /** The URL of the user. */
  self: external_exports.string().optional(),
  /**
   * The time zone specified in the user's profile. Depending on the user’s privacy settings, this may be returned as
   * null.
   */
  timeZone: external_exports.string().optional()
});

// node_modules/jira.js/dist/cloud/models/attachment.js
var AttachmentSchema = apiObject({
  author: UserDetailsSchema.optional(),
  /** The content of the attachment. */
  content: external_exports.string().optional(),
  /** The datetime the attachment was created. */
  created: external_exports.coerce.date().optional(),
  /** The file name of the attachment. */
  filename: external_exports.string().optional(),
  /** The ID of the attachment. */
  id: external_exports.string().optional(),
  /** The MIME type of the attachment. */
  mimeType: external_exports.string().optional(),
  /** The URL of the attachment details response. */
  self: external_exports.string().optional(),
  /** The size of the attachment. */
  size: external_exports.number().optional(),
  /** The URL of a thumbnail representing the attachment. */
  thumbnail: external_exports.string().optional()
});

// node_modules/jira.js/dist/cloud/api/issueAttachments.js
async function addAttachment(client, parameters) {
  const formData = new FormData();
  const items = Array.isArray(parameters.attachments) ? parameters.attachments : [parameters.attachments];
  for (const attachment of items) {
    formData.append("file", await toFormDataFile(attachment), attachment.filename);
  }
  const config = {
    url: `/rest/api/3/issue/${parameters.issueIdOrKey}/attachments`,
    method: "POST",
    headers: {
      "X-Atlassian-Token": "no-check"
    },
    body: formData,
    schema: external_exports.array(AttachmentSchema)
  };
  return await client.sendRequest(config);
}

// node_modules/jira.js/dist/cloud/models/document.js
var DocumentSchema = apiObject({
  type: openEnum(["doc"]),
  version: external_exports.number(),
  content: external_exports.array(external_exports.record(external_exports.string(), external_exports.any()))
});

// node_modules/jira.js/dist/cloud/models/visibility.js
var VisibilitySchema = apiObject({
  /** The ID of the group or the name of the role that visibility of this item is restricted to. */
  identifier: external_exports.string().nullish(),
  /** Whether visibility of this item is restricted to a group or role. */
  type: openEnum(["group", "role"]).optional(),
  /**
   * The name of the group or role that visibility of this item is restricted to. Please note that the name of a group
   * is mutable, to reliably identify a group use `identifier`.
   */
  value: external_exports.string().optional()
});

// node_modules/jira.js/dist/cloud/models/comment.js
var CommentSchema = apiObject({
  author: UserDetailsSchema.optional(),
  /**
   * The comment text in [Atlassian Document
   * Format](https://developer.atlassian.com/cloud/jira/platform/apis/document/structure/).
   */
  body: DocumentSchema.optional(),
  /** The date and time at which the comment was created. */
  created: external_exports.coerce.date().optional(),
  /** The ID of the comment. */
  id: external_exports.string().optional(),
  /**
   * Whether the comment was added from an email sent by a person who is not part of the issue. See [Allow external
   * emails to be added as comments on
   * issues](https://support.atlassian.com/jira-service-management-cloud/docs/allow-external-emails-to-be-added-as-comments-on-issues/)for
   * information on setting up this feature.
   */
  jsdAuthorCanSeeRequest: external_exports.boolean().optional(),
  /**
   * Whether the comment is visible in Jira Service Desk. Defaults to true when comments are created in the Jira Cloud
   * Platform. This includes when the site doesn't use Jira Service Desk or the project isn't a Jira Service Desk
   * project and, therefore, there is no Jira Service Desk for the issue to be visible on. To create a comment with its
   * visibility in Jira Service Desk set to false, use the Jira Service Desk REST API [Create request
   * comment](https://developer.atlassian.com/cloud/jira/service-desk/rest/#api-rest-servicedeskapi-request-issueIdOrKey-comment-post)
   * operation.
   */
  jsdPublic: external_exports.boolean().optional(),
  /** A list of comment properties. Optional on create and update. */
  properties: external_exports.array(EntityPropertySchema).optional(),
  /** The rendered version of the comment. */
  renderedBody: external_exports.string().optional(),
  /** The URL of the comment. */
  self: external_exports.string().optional(),
  updateAuthor: UserDetailsSchema.optional(),
  /** The date and time at which the comment was updated last. */
  updated: external_exports.coerce.date().optional(),
  visibility: VisibilitySchema.optional()
});

// node_modules/jira.js/dist/cloud/models/pageOfComments.js
var PageOfCommentsSchema = apiObject({
  /** The list of comments. */
  comments: external_exports.array(CommentSchema).optional(),
  /** The maximum number of items that could be returned. */
  maxResults: external_exports.number().optional(),
  /** The index of the first item returned. */
  startAt: external_exports.number().optional(),
  /** The number of items returned. */
  total: external_exports.number().optional()
});

// node_modules/jira.js/dist/cloud/api/issueComments.js
async function getComments(client, parameters) {
  const config = {
    url: `/rest/api/3/issue/${parameters.issueIdOrKey}/comment`,
    method: "GET",
    searchParams: {
      startAt: parameters.startAt,
      maxResults: parameters.maxResults,
      orderBy: parameters.orderBy,
      expand: parameters.expand
    },
    schema: PageOfCommentsSchema
  };
  return await client.sendRequest(config);
}
async function addComment(client, parameters) {
  if (typeof parameters.body === "string") {
    const created = await client.sendRequest({
      url: `/rest/api/2/issue/${parameters.issueIdOrKey}/comment`,
      method: "POST",
      body: { body: parameters.body, visibility: parameters.visibility }
    });
    return getComment(client, {
      issueIdOrKey: parameters.issueIdOrKey,
      id: created.id,
      expand: parameters.expand
    });
  }
  const config = {
    url: `/rest/api/3/issue/${parameters.issueIdOrKey}/comment`,
    method: "POST",
    searchParams: {
      expand: parameters.expand
    },
    body: {
      author: parameters.author,
      body: parameters.body,
      created: parameters.created,
      id: parameters.id,
      jsdAuthorCanSeeRequest: parameters.jsdAuthorCanSeeRequest,
      jsdPublic: parameters.jsdPublic,
      properties: parameters.properties,
      renderedBody: parameters.renderedBody,
      self: parameters.self,
      updateAuthor: parameters.updateAuthor,
      updated: parameters.updated,
      visibility: parameters.visibility
    },
    schema: CommentSchema
  };
  return await client.sendRequest(config);
}
async function getComment(client, parameters) {
  const config = {
    url: `/rest/api/3/issue/${parameters.issueIdOrKey}/comment/${parameters.id}`,
    method: "GET",
    searchParams: {
      expand: parameters.expand
    },
    schema: CommentSchema
  };
  return await client.sendRequest(config);
}

// node_modules/jira.js/dist/cloud/models/statusCategory.js
var StatusCategorySchema = apiObject({
  /** The name of the color used to represent the status category. */
  colorName: external_exports.string().optional(),
  /** The ID of the status category. */
  id: external_exports.number().optional(),
  /** The key of the status category. */
  key: external_exports.string().optional(),
  /** The name of the status category. */
  name: external_exports.string().optional(),
  /** The URL of the status category. */
  self: external_exports.string().optional()
});

// node_modules/jira.js/dist/cloud/models/statusDetails.js
var StatusDetailsSchema = apiObject({
  /** The description of the status. */
  description: external_exports.string().optional(),
  /** The URL of the icon used to represent the status. */
  iconUrl: external_exports.string().optional(),
  /** The ID of the status. */
  id: external_exports.string().optional(),
  /** The name of the status. */
  name: external_exports.string().optional(),
  scope: ScopeSchema.optional(),
  /** The URL of the status. */
  self: external_exports.string().optional(),
  statusCategory: StatusCategorySchema.optional(),
  untranslatedName: external_exports.string().optional()
});

// node_modules/jira.js/dist/cloud/api/issueProperties.js
async function getIssueProperty(client, parameters) {
  const config = {
    url: `/rest/api/3/issue/${parameters.issueIdOrKey}/properties/${parameters.propertyKey}`,
    method: "GET",
    schema: EntityPropertySchema
  };
  return await client.sendRequest(config);
}
async function setIssueProperty(client, parameters) {
  const config = {
    url: `/rest/api/3/issue/${parameters.issueIdOrKey}/properties/${parameters.propertyKey}`,
    method: "PUT",
    body: parameters.body
  };
  return await client.sendRequest(config);
}

// node_modules/jira.js/dist/cloud/models/historyMetadataParticipant.js
var HistoryMetadataParticipantSchema = apiObject({
  /** The URL to an avatar for the user or system associated with a history record. */
  avatarUrl: external_exports.string().optional(),
  /** The display name of the user or system associated with a history record. */
  displayName: external_exports.string().optional(),
  /** The key of the display name of the user or system associated with a history record. */
  displayNameKey: external_exports.string().optional(),
  /** The ID of the user or system associated with a history record. */
  id: external_exports.string().optional(),
  /** The type of the user or system associated with a history record. */
  type: external_exports.string().optional(),
  /** The URL of the user or system associated with a history record. */
  url: external_exports.string().optional()
});

// node_modules/jira.js/dist/cloud/models/historyMetadata.js
var HistoryMetadataSchema = apiObject({
  /** The activity described in the history record. */
  activityDescription: external_exports.string().optional(),
  /** The key of the activity described in the history record. */
  activityDescriptionKey: external_exports.string().optional(),
  actor: HistoryMetadataParticipantSchema.optional(),
  cause: HistoryMetadataParticipantSchema.optional(),
  /** The description of the history record. */
  description: external_exports.string().optional(),
  /** The description key of the history record. */
  descriptionKey: external_exports.string().optional(),
  /** The description of the email address associated the history record. */
  emailDescription: external_exports.string().optional(),
  /** The description key of the email address associated the history record. */
  emailDescriptionKey: external_exports.string().optional(),
  /** Additional arbitrary information about the history record. */
  extraData: external_exports.record(external_exports.string(), external_exports.any()).optional(),
  generator: HistoryMetadataParticipantSchema.optional(),
  /** The type of the history record. */
  type: external_exports.string().optional()
});

// node_modules/jira.js/dist/cloud/models/changeDetails.js
var ChangeDetailsSchema = apiObject({
  /** The name of the field changed. */
  field: external_exports.string().optional(),
  /** The ID of the field changed. */
  fieldId: external_exports.string().optional(),
  /** The type of the field changed. */
  fieldtype: external_exports.string().optional(),
  /** The details of the original value. */
  from: external_exports.string().nullish(),
  /** The details of the original value as a string. */
  fromString: external_exports.string().nullish(),
  /** The details of the new value. */
  to: external_exports.string().nullish(),
  /** The details of the new value as a string. */
  toString: external_exports.string().nullish()
});

// node_modules/jira.js/dist/cloud/models/changelog.js
var ChangelogSchema = apiObject({
  author: UserDetailsSchema.optional(),
  /** The date on which the change took place. */
  created: external_exports.coerce.date().optional(),
  historyMetadata: HistoryMetadataSchema.optional(),
  /** The ID of the changelog. */
  id: external_exports.string().optional(),
  /** The list of items changed. */
  items: external_exports.array(ChangeDetailsSchema).optional()
});

// node_modules/jira.js/dist/cloud/models/pageOfChangelogs.js
var PageOfChangelogsSchema = apiObject({
  /** The list of changelogs. */
  histories: external_exports.array(ChangelogSchema).optional(),
  /** The maximum number of results that could be on the page. */
  maxResults: external_exports.number().optional(),
  /** The index of the first item returned on the page. */
  startAt: external_exports.number().optional(),
  /** The number of results on the page. */
  total: external_exports.number().optional()
});

// node_modules/jira.js/dist/cloud/models/issueUpdateMetadata.js
var IssueUpdateMetadataSchema = apiObject({
  fields: external_exports.record(external_exports.string(), external_exports.any()).optional()
});

// node_modules/jira.js/dist/cloud/models/includedFields.js
var IncludedFieldsSchema = apiObject({
  actuallyIncluded: external_exports.array(external_exports.string()).optional(),
  excluded: external_exports.array(external_exports.string()).optional(),
  included: external_exports.array(external_exports.string()).optional()
});

// node_modules/jira.js/dist/cloud/models/linkGroup.js
var LinkGroupSchema = apiObject({
  groups: external_exports.array(external_exports.lazy(() => LinkGroupSchema)).optional(),
  header: SimpleLinkSchema.optional(),
  id: external_exports.string().optional(),
  links: external_exports.array(SimpleLinkSchema).optional(),
  styleClass: external_exports.string().optional(),
  weight: external_exports.number().optional()
});

// node_modules/jira.js/dist/cloud/models/operations.js
var OperationsSchema = apiObject({
  /** Details of the link groups defining issue operations. */
  linkGroups: external_exports.array(LinkGroupSchema).optional()
});

// node_modules/jira.js/dist/cloud/models/issueTransition.js
var IssueTransitionSchema = apiObject({
  /** Expand options that include additional transition details in the response. */
  expand: external_exports.string().optional(),
  /**
   * Details of the fields associated with the issue transition screen. Use this information to populate `fields` and
   * `update` in a transition request.
   */
  fields: external_exports.record(external_exports.string(), external_exports.any()).optional(),
  /** Whether there is a screen associated with the issue transition. */
  hasScreen: external_exports.boolean().optional(),
  /** The ID of the issue transition. Required when specifying a transition to undertake. */
  id: external_exports.string().optional(),
  /** Whether the transition is available to be performed. */
  isAvailable: external_exports.boolean().optional(),
  /** Whether the issue has to meet criteria before the issue transition is applied. */
  isConditional: external_exports.boolean().optional(),
  /** Whether the issue transition is global, that is, the transition is applied to issues regardless of their status. */
  isGlobal: external_exports.boolean().optional(),
  /** Whether this is the initial issue transition for the workflow. */
  isInitial: external_exports.boolean().optional(),
  looped: external_exports.boolean().optional(),
  /** The name of the issue transition. */
  name: external_exports.string().optional(),
  to: StatusDetailsSchema.optional()
});

// node_modules/jira.js/dist/cloud/models/issue.js
var IssueSchema = apiObject({
  changelog: PageOfChangelogsSchema.optional(),
  editmeta: IssueUpdateMetadataSchema.optional(),
  /** Expand options that include additional issue details in the response. */
  expand: external_exports.string().optional(),
  fields: external_exports.record(external_exports.string(), external_exports.any()).optional(),
  fieldsToInclude: IncludedFieldsSchema.optional(),
  /** The ID of the issue. */
  id: external_exports.string().optional(),
  /** The key of the issue. */
  key: external_exports.string().optional(),
  /** The ID and name of each field present on the issue. */
  names: external_exports.record(external_exports.string(), external_exports.any()).optional(),
  operations: OperationsSchema.optional(),
  /** Details of the issue properties identified in the request. */
  properties: external_exports.record(external_exports.string(), external_exports.any()).optional(),
  /** The rendered value of each field present on the issue. */
  renderedFields: external_exports.record(external_exports.string(), external_exports.any()).optional(),
  /** The schema describing each field present on the issue. */
  schema: external_exports.record(external_exports.string(), external_exports.any()).optional(),
  /** The URL of the issue details. */
  self: external_exports.url().optional(),
  /** The transitions that can be performed on the issue. */
  transitions: external_exports.array(IssueTransitionSchema).optional(),
  /** The versions of each field on the issue. */
  versionedRepresentations: external_exports.record(external_exports.string(), external_exports.any()).optional()
});

// node_modules/jira.js/dist/cloud/models/searchWarningLimitDetails.js
var SearchWarningLimitDetailsSchema = apiObject({
  /** The actual number of arguments supplied that exceeded the limit. */
  actual: external_exports.number().optional(),
  /** The arguments passed to the JQL clause. */
  arguments: external_exports.string().optional(),
  /** The JQL clause that triggered the limit, e.g. issueHistory(). */
  clause: external_exports.string().optional(),
  /** The maximum number of arguments allowed for the clause. */
  limit: external_exports.number().optional()
});

// node_modules/jira.js/dist/cloud/models/searchWarning.js
var SearchWarningSchema = apiObject({
  details: SearchWarningLimitDetailsSchema.optional(),
  /** A human-readable explanation of the warning suitable for surfacing to end users. */
  message: external_exports.string().optional(),
  /** The type of warning, e.g. CLAUSE_LIMIT_EXCEEDED. */
  type: external_exports.string().optional()
});

// node_modules/jira.js/dist/cloud/models/searchAndReconcileResults.js
var SearchAndReconcileResultsSchema = apiObject({
  /** Indicates whether this is the last page of the paginated response. */
  isLast: external_exports.boolean().optional(),
  /** The list of issues found by the search or reconsiliation. */
  issues: external_exports.array(IssueSchema).optional(),
  /** The ID and name of each field in the search results. */
  names: external_exports.record(external_exports.string(), external_exports.any()).optional(),
  /**
   * Continuation token to fetch the next page. If this result represents the last or the only page this token will be
   * null. This token will expire in 7 days.
   */
  nextPageToken: external_exports.string().nullish(),
  /** The schema describing the field types in the search results. */
  schema: external_exports.record(external_exports.string(), external_exports.any()).optional(),
  /**
   * Experimental. Warnings generated during the search, e.g. when a JQL clause exceeded its argument limit or when the
   * result set was truncated due to an ingestion limit. This field is currently rolling out behind a feature flag and
   * may be absent, empty, or change shape without notice until generally available.
   */
  warnings: external_exports.array(SearchWarningSchema).optional()
});

// node_modules/jira.js/dist/cloud/api/issueSearch.js
async function searchAndReconsileIssuesUsingJqlPost(client, parameters) {
  const config = {
    url: "/rest/api/3/search/jql",
    method: "POST",
    body: {
      expand: parameters.expand,
      fields: parameters.fields,
      fieldsByKeys: parameters.fieldsByKeys,
      jql: parameters.jql,
      maxResults: parameters.maxResults,
      nextPageToken: parameters.nextPageToken,
      properties: parameters.properties,
      reconcileIssues: parameters.reconcileIssues
    },
    schema: SearchAndReconcileResultsSchema
  };
  return await client.sendRequest(config);
}

// node_modules/jira.js/dist/cloud/models/errorCollection.js
var ErrorCollectionSchema = apiObject({
  /** The list of error messages produced by this operation. For example, "input parameter 'key' must be provided" */
  errorMessages: external_exports.array(external_exports.string()).optional(),
  /**
   * The list of errors by parameter returned by the operation. For example,"projectKey": "Project keys must start with
   * an uppercase letter, followed by one or more uppercase alphanumeric characters."
   */
  errors: external_exports.record(external_exports.string(), external_exports.any()).optional(),
  status: external_exports.number().optional()
});

// node_modules/jira.js/dist/cloud/models/warningCollection.js
var WarningCollectionSchema = apiObject({
  warnings: external_exports.array(external_exports.string()).optional()
});

// node_modules/jira.js/dist/cloud/models/nestedResponse.js
var NestedResponseSchema = apiObject({
  errorCollection: ErrorCollectionSchema.optional(),
  status: external_exports.number().optional(),
  warningCollection: WarningCollectionSchema.optional()
});

// node_modules/jira.js/dist/cloud/models/createdIssue.js
var CreatedIssueSchema = apiObject({
  /** The ID of the created issue or subtask. */
  id: external_exports.string(),
  /** The key of the created issue or subtask. */
  key: external_exports.string(),
  /** The URL of the created issue or subtask. */
  self: external_exports.string(),
  transition: NestedResponseSchema.optional(),
  watchers: NestedResponseSchema.optional()
});

// node_modules/jira.js/dist/cloud/models/transitions.js
var TransitionsSchema = apiObject({
  /** Expand options that include additional transitions details in the response. */
  expand: external_exports.string().optional(),
  /** List of issue transitions. */
  transitions: external_exports.array(IssueTransitionSchema).optional()
});

// node_modules/jira.js/dist/cloud/api/issues.js
async function createIssue(client, parameters) {
  if (typeof parameters.fields?.description === "string" || typeof parameters.fields?.environment === "string") {
    return client.sendRequest({
      url: "/rest/api/2/issue",
      method: "POST",
      searchParams: { updateHistory: parameters.updateHistory },
      body: {
        fields: parameters.fields,
        historyMetadata: parameters.historyMetadata,
        properties: parameters.properties,
        transition: parameters.transition,
        update: parameters.update
      }
    });
  }
  const config = {
    url: "/rest/api/3/issue",
    method: "POST",
    searchParams: {
      updateHistory: parameters.updateHistory
    },
    body: {
      fields: parameters.fields,
      historyMetadata: parameters.historyMetadata,
      properties: parameters.properties,
      transition: parameters.transition,
      update: parameters.update
    },
    schema: CreatedIssueSchema
  };
  return await client.sendRequest(config);
}
async function getIssue(client, parameters) {
  const config = {
    url: `/rest/api/3/issue/${parameters.issueIdOrKey}`,
    method: "GET",
    searchParams: {
      fields: parameters.fields,
      fieldsByKeys: parameters.fieldsByKeys,
      expand: parameters.expand,
      properties: parameters.properties,
      updateHistory: parameters.updateHistory,
      failFast: parameters.failFast
    },
    schema: IssueSchema
  };
  return await client.sendRequest(config);
}
async function editIssue(client, parameters) {
  const config = {
    url: `/rest/api/3/issue/${parameters.issueIdOrKey}`,
    method: "PUT",
    searchParams: {
      notifyUsers: parameters.notifyUsers,
      overrideScreenSecurity: parameters.overrideScreenSecurity,
      overrideEditableFlag: parameters.overrideEditableFlag,
      returnIssue: parameters.returnIssue,
      expand: parameters.expand
    },
    body: {
      fields: parameters.fields,
      historyMetadata: parameters.historyMetadata,
      properties: parameters.properties,
      transition: parameters.transition,
      update: parameters.update
    }
  };
  return await client.sendRequest(config);
}
async function getTransitions(client, parameters) {
  const config = {
    url: `/rest/api/3/issue/${parameters.issueIdOrKey}/transitions`,
    method: "GET",
    searchParams: {
      expand: parameters.expand,
      transitionId: parameters.transitionId,
      skipRemoteOnlyCondition: parameters.skipRemoteOnlyCondition,
      includeUnavailableTransitions: parameters.includeUnavailableTransitions,
      sortByOpsBarAndStatus: parameters.sortByOpsBarAndStatus
    },
    schema: TransitionsSchema
  };
  return await client.sendRequest(config);
}
async function doTransition(client, parameters) {
  const config = {
    url: `/rest/api/3/issue/${parameters.issueIdOrKey}/transitions`,
    method: "POST",
    body: {
      fields: parameters.fields,
      historyMetadata: parameters.historyMetadata,
      properties: parameters.properties,
      transition: parameters.transition,
      update: parameters.update
    }
  };
  return await client.sendRequest(config);
}

// node_modules/jira.js/dist/cloud/api/myself.js
async function getCurrentUser(client, parameters) {
  const config = {
    url: "/rest/api/3/myself",
    method: "GET",
    searchParams: {
      expand: parameters?.expand
    },
    schema: DashboardUserSchema
  };
  return await client.sendRequest(config);
}

// node_modules/jira.js/dist/cloud/api/projects.js
async function getProject(client, parameters) {
  const config = {
    url: `/rest/api/3/project/${parameters.projectIdOrKey}`,
    method: "GET",
    searchParams: {
      expand: parameters.expand,
      properties: parameters.properties
    },
    schema: ProjectSchema
  };
  return await client.sendRequest(config);
}

// node_modules/jira.js/dist/cloud/api/userSearch.js
async function findAssignableUsers(client, parameters) {
  const config = {
    url: "/rest/api/3/user/assignable/search",
    method: "GET",
    searchParams: {
      query: parameters?.query,
      sessionId: parameters?.sessionId,
      accountId: parameters?.accountId,
      project: parameters?.project,
      issueKey: parameters?.issueKey,
      issueId: parameters?.issueId,
      startAt: parameters?.startAt,
      maxResults: parameters?.maxResults,
      actionDescriptorId: parameters?.actionDescriptorId,
      recommend: parameters?.recommend,
      accountType: parameters?.accountType,
      appType: parameters?.appType
    },
    schema: external_exports.array(DashboardUserSchema)
  };
  return await client.sendRequest(config);
}

// src/issues/trackers/jira/adf.ts
var nodeSchema = lazy(
  () => looseObject({
    type: string(),
    text: string().optional(),
    marks: array(nodeSchema).optional(),
    content: array(nodeSchema).optional()
  })
);
var adfSchema = looseObject({
  type: literal("doc"),
  version: number(),
  content: array(nodeSchema)
});
var DOCUMENT_LIMIT = 24e3;
var LONGEST_ADDRESS = 2e3;
var LONGEST_BRANCH = 120;
var OCCURRENCES = /^Seen (once, on|\d+ times, last on) [\d-]+ [\d:]+ UTC\.( Fails in \ufffc(, \ufffc)*\.)?( Branches: \ufffc(, \ufffc)*( and more)?)?/;
var PLACEHOLDER = "\uFFFC";
function renderAdf(blocks) {
  const sizeOf = (nodes) => JSON.stringify(nodes).length;
  return { type: "doc", version: 1, content: fitted(blocks, DOCUMENT_LIMIT, { render: renderBlock, sizeOf }) };
}
function withOccurrences(description, marker) {
  const index = description.content.findIndex((node) => node.type === "paragraph" && OCCURRENCES.test(outlineOf(node)));
  const old = description.content[index];
  if (!old) return void 0;
  const ownLength = OCCURRENCES.exec(outlineOf(old))?.[0].length ?? 0;
  const occurrences = renderBlock(describeOccurrences(marker), LONGEST_BRANCH)?.content ?? [];
  const current = { ...old, content: [...occurrences, ...nodesAfter(old, ownLength)] };
  return textOf(current) === textOf(old) ? void 0 : { ...description, content: description.content.with(index, current) };
}
function textOf({ type, text, content = [] }) {
  return text ?? content.map(textOf).join(type === "paragraph" || type === "heading" ? "" : "\n");
}
function outlineOf(paragraph2) {
  return (paragraph2.content ?? []).map(outlineOfInline).join("");
}
function outlineOfInline({ text, marks }) {
  return text === void 0 || marks?.some(({ type }) => type === "code") ? PLACEHOLDER : text;
}
function nodesAfter(paragraph2, length) {
  let end = 0;
  return (paragraph2.content ?? []).flatMap((node) => {
    const start = end;
    end += outlineOfInline(node).length;
    if (end <= length) return [];
    return start >= length ? node : { ...node, text: node.text?.slice(length - start) };
  });
}
function renderBlock(block, characters) {
  const line = (content) => content.flatMap((inline) => renderInline(inline, characters));
  const unlessEmpty = (node) => node.content?.length ? node : void 0;
  switch (block.type) {
    case "heading":
      return unlessEmpty({ type: "heading", attrs: { level: 3 }, content: line([block.text]) });
    case "paragraph":
      return unlessEmpty({ type: "paragraph", content: line(block.content) });
    case "list":
      return unlessEmpty({
        type: block.ordered ? "orderedList" : "bulletList",
        content: block.items.map((item) => ({
          type: "listItem",
          content: [{ type: "paragraph", content: line(item) }]
        }))
      });
    case "preformatted":
      return unlessEmpty({ type: "codeBlock", content: textNodes(clip(visible(block.text), characters)) });
  }
}
function renderInline(inline, characters) {
  if (typeof inline === "string") return textNodes(clip(oneLine(inline), characters));
  const text = clip(oneLine(inline.text).trim(), characters);
  if (inline.type !== "link") return textNodes(text, { type: inline.type });
  const { href } = new URL(inline.url);
  return textNodes(text, href.length <= LONGEST_ADDRESS ? { type: "link", attrs: { href } } : { type: "code" });
}
function textNodes(text, mark) {
  return text === "" ? [] : [{ type: "text", text, ...mark && { marks: [mark] } }];
}

// src/issues/trackers/jira/transport.ts
var errorSchema = object({
  message: string().optional(),
  errorMessages: array(string()).default([]),
  errors: record(string(), string()).default({})
});
var JiraError = class extends Error {
  answer;
  /** The fields that Jira objects to. */
  fields;
  constructor({ status, statusText, headers }, body) {
    const { message, errorMessages = [], errors = {} } = errorSchema.safeParse(body).data ?? {};
    const byField = Object.entries(errors).map(([field, text]) => `${field}: ${text}`);
    super([...errorMessages, ...byField].join(" ") || message || statusText);
    this.answer = { status, reason: this.message, retryAfter: retryAfterOf(status, headers.get("retry-after")) };
    this.fields = Object.keys(errors);
  }
};
function jiraTransport({ apiUrl, email, token }, signal) {
  const authorization = `Basic ${Buffer.from(`${email}:${token}`).toString("base64")}`;
  return {
    async sendRequest({ url, method, headers, searchParams = {}, body }) {
      const address = new URL(apiUrl + url);
      for (const [name, value] of Object.entries(searchParams)) {
        if (value !== void 0) address.searchParams.set(name, String(value));
      }
      const isForm = body instanceof FormData;
      const response = await fetch(address, {
        method,
        signal,
        // A redirected POST is sent again as a GET, which succeeds and writes nothing.
        redirect: "manual",
        headers: {
          accept: "application/json",
          authorization,
          ...!isForm && { "content-type": "application/json" },
          ...headers
        },
        body: isForm ? body : JSON.stringify(body)
      });
      if (!response.ok) throw new JiraError(response, await response.json().catch(() => void 0));
      const text = await response.text();
      return text ? JSON.parse(text) : void 0;
    }
  };
}

// src/issues/trackers/jira/client.ts
function jiraClient(settings, signal) {
  const jira = {
    name: "Jira",
    answerIn: (error) => error instanceof JiraError ? error.answer : void 0,
    advice: (answer) => adviceOn(answer, settings),
    defaultWait: 5
  };
  const { call, waitToWrite } = caller(jira, settings, signal);
  async function ask(kind, send, expected) {
    let cause;
    const attempt = async (deadline) => {
      const answer = await send(jiraTransport(settings, deadline)).catch((error) => {
        cause = error;
        throw error;
      });
      const parsed = expected.safeParse(answer);
      if (!parsed.success) throw new Error("the answer was not what Jira Cloud sends");
      return parsed.data;
    };
    return call(kind, attempt).catch((error) => {
      throw error instanceof Refusal ? Object.assign(error, { cause }) : error;
    });
  }
  return { ask, tell: async (kind, send) => void await ask(kind, send, unknown()), waitToWrite };
}
function refusedFields(error) {
  return error instanceof Refusal && error.cause instanceof JiraError ? error.cause.fields : [];
}
function adviceOn({ status, reason }, { project, issueType }) {
  if (status < 400) return "set JIRA_BASE to the present address of the site";
  if (status >= 500) return "";
  if (status === 401) return "check JIRA_EMAIL and JIRA_TOKEN; a token with scopes also needs JIRA_API_URL";
  if (status === 403) return `check the account's permissions in ${project}`;
  if (status === 404) return `check that JIRA_BASE is a Jira Cloud site and that the account may browse ${project}`;
  if (/\bproject: /.test(reason)) return `check that ${project} exists and that the account may create issues in it`;
  if (/\bissuetype: /.test(reason)) return `set JIRA_ISSUE_TYPE if ${project} has no type '${issueType}'`;
  return /\blabels: /.test(reason) ? `issues are found by a label, so put Labels on the create screen of ${project}` : "";
}

// src/issues/trackers/jira/create.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/issues/trackers/jira/issues.ts
var MARKER_PROPERTY = "tracewire";
var NOT_PLANNED = /^won['’]t (do|fix)$/i;
var DUPLICATE = /^duplicate$/i;
var LISTED_FIELDS = ["labels", "status", "resolution"];
var MOST_PAGES = 1e3;
var statusSchema = object({ name: string(), statusCategory: object({ key: string() }) });
var linkSchema = object({
  type: object({ name: string(), outward: string() }),
  outwardIssue: object({ key: string() }).optional()
});
var issueSchema = object({
  key: string(),
  fields: object({
    status: statusSchema,
    labels: array(string()).nullish(),
    resolution: object({ name: string() }).nullish(),
    description: adfSchema.nullish(),
    issuelinks: array(linkSchema).nullish()
  }),
  properties: record(string(), unknown()).nullish()
});
var pageSchema = object({
  issues: array(issueSchema),
  isLast: boolean().optional(),
  nextPageToken: string().nullish(),
  warnings: array(object({ message: string().optional() })).nullish()
});
var propertySchema = object({ key: string(), value: unknown().optional() });
async function labelledIssues(client, project) {
  const query = {
    jql: `project = "${project}" AND labels = "${LABEL}" ORDER BY created ASC`,
    fields: LISTED_FIELDS,
    properties: [MARKER_PROPERTY],
    maxResults: 100
  };
  const issues = /* @__PURE__ */ new Map();
  const tokens = [];
  while (tokens.length < MOST_PAGES) {
    const request = { ...query, nextPageToken: tokens.at(-1) };
    const page = await client.ask("read", (sdk) => searchAndReconsileIssuesUsingJqlPost(sdk, request), pageSchema);
    const [warning] = page.warnings ?? [];
    if (warning) throw new Error(`Jira's list of issues may be incomplete (${warning.message ?? "it gave a warning"})`);
    for (const issue of page.issues) issues.set(issue.key, await withProperty(client, issue));
    if (page.isLast ?? !page.nextPageToken) return [...issues.values()];
    if (!page.nextPageToken || tokens.includes(page.nextPageToken)) break;
    tokens.push(page.nextPageToken);
  }
  throw new Error("Jira's list of issues never reached its last page");
}
async function issueAt(client, key) {
  const fields = [...LISTED_FIELDS, "description", "issuelinks"];
  const request = { issueIdOrKey: key, fields, properties: [MARKER_PROPERTY] };
  const issue = await client.ask("read", (sdk) => getIssue(sdk, request), issueSchema).catch(unless(404));
  return issue && withProperty(client, issue);
}
async function withProperty(client, issue) {
  if (!hasLabel(issue) || issue.properties?.[MARKER_PROPERTY] !== void 0) return issue;
  const request = { issueIdOrKey: issue.key, propertyKey: MARKER_PROPERTY };
  const found = await client.ask("read", (sdk) => getIssueProperty(sdk, request), propertySchema).catch(unless(404));
  return { ...issue, properties: { [MARKER_PROPERTY]: found?.value } };
}
function storeMarker(client, key, marker) {
  const request = { issueIdOrKey: key, propertyKey: MARKER_PROPERTY, body: { ...packed(marker) } };
  return client.tell("replace", (sdk) => setIssueProperty(sdk, request));
}
function read(issue, siteUrl) {
  const stored = issue.properties?.[MARKER_PROPERTY];
  if (stored === void 0 || !hasLabel(issue)) return "detached";
  const reading = readMarker(stored);
  return "marker" in reading ? { ...asIssue(issue, siteUrl), ...reading } : { url: urlOf(issue.key, siteUrl), ...reading };
}
function asIssue(issue, siteUrl) {
  return { id: issue.key, url: urlOf(issue.key, siteUrl), status: statusOf(issue) };
}
function urlOf(key, siteUrl) {
  return `${siteUrl}/browse/${key}`;
}
function hasLabel({ fields }) {
  return (fields.labels ?? []).some((label) => label.toLowerCase() === LABEL);
}
function statusOf({ fields: { status, resolution } }) {
  if (status.statusCategory.key !== "done") return "open";
  const reasons = [resolution?.name ?? "", status.name];
  if (reasons.some((reason) => NOT_PLANNED.test(reason))) return "not_planned";
  return reasons.some((reason) => DUPLICATE.test(reason)) ? "duplicate" : "closed";
}
function duplicatedKeys({ fields }) {
  return (fields.issuelinks ?? []).filter(({ type }) => DUPLICATE.test(type.name) || /^duplicates$/i.test(type.outward)).flatMap(({ outwardIssue }) => outwardIssue?.key ?? []);
}

// src/issues/trackers/jira/workflow.ts
var FIXED = /\b(done|fix(ed)?|resolved?|completed?)\b/i;
var NOT_FIXED = /won['’]?t|\bnot\b|can['’]?t|cannot|cancel|reject|declin|duplicate|invalid|abandon|obsolete|incomplete|discard|archiv|defer|as designed|known error/i;
var PURPOSES = {
  open: "reopens it",
  closed: "closes it as fixed",
  duplicate: "closes it",
  not_planned: "closes it"
};
var fieldSchema = object({
  required: boolean().optional(),
  hasDefaultValue: boolean().optional(),
  allowedValues: array(object({ id: coerce_exports.string(), name: string().default("") }).catch({ id: "", name: "" })).optional()
});
var transitionSchema = object({
  id: string(),
  name: string(),
  to: statusSchema,
  fields: record(string(), fieldSchema).default({})
});
async function canReopen(client, key) {
  return bestRoute(await transitionsOf(client, key), "open") !== void 0;
}
async function moveTo(client, key, status) {
  const transitions = await transitionsOf(client, key);
  const best = bestRoute(transitions, status);
  if (!best) {
    const offered = transitions.map(describe).join(", ") || "none";
    throw new Error(
      `the workflow offers this account no transition of ${key} that ${PURPOSES[status]} (offered: ${offered})`
    );
  }
  const fields = best.resolution && { resolution: { id: best.resolution.id } };
  await client.tell(
    "add",
    (sdk) => doTransition(sdk, { issueIdOrKey: key, transition: { id: best.transition.id }, fields })
  );
}
async function transitionsOf(client, key) {
  const { transitions } = await client.ask(
    "read",
    (sdk) => getTransitions(sdk, { issueIdOrKey: key, expand: "transitions.fields" }),
    object({ transitions: array(transitionSchema) })
  );
  return transitions;
}
function bestRoute(transitions, status) {
  return transitions.filter((transition) => transition.to.statusCategory.key === "done" === (status !== "open")).filter((transition) => fieldsToFillIn(transition).length === 0).flatMap((transition) => routesOf(transition, status)).filter((route) => status !== "closed" || !namesOf(route).some((name) => NOT_FIXED.test(name))).sort((a, b) => scoreOf(b, status) - scoreOf(a, status))[0];
}
function fieldsToFillIn({ fields }) {
  return Object.entries(fields).filter(([name, { required, hasDefaultValue }]) => required && !hasDefaultValue && name !== "resolution").map(([name]) => name);
}
function routesOf(transition, status) {
  const resolutions = status === "open" ? void 0 : transition.fields.resolution?.allowedValues;
  return resolutions?.map((resolution) => ({ transition, resolution })) ?? [{ transition }];
}
function namesOf({ transition, resolution }) {
  return [transition.name, transition.to.name, resolution?.name ?? ""];
}
function scoreOf(route, status) {
  const count = (words) => namesOf(route).filter((name) => words.test(name)).length;
  switch (status) {
    case "open":
      return (route.transition.to.statusCategory.key === "new" ? 10 : 0) + count(/open|to do|backlog/i);
    case "closed":
      return count(FIXED);
    case "duplicate":
      return 10 * count(DUPLICATE) - count(NOT_FIXED);
    case "not_planned":
      return 10 * count(NOT_PLANNED) + count(NOT_FIXED);
  }
}
function describe(transition) {
  const needed = fieldsToFillIn(transition);
  return `'${transition.name}'${needed.length > 0 ? ` which needs ${needed.join(" and ")}` : ""}`;
}

// src/issues/trackers/jira/create.ts
var SUMMARY_LIMIT = 255;
var PRIORITIES = { critical: "Highest", high: "High", medium: "Medium" };
var OPTIONAL_FIELDS = ["priority", "assignee"];
var MOST_READS = 6;
var usersSchema = array(object({ accountId: string(), emailAddress: string().nullish() }));
function jiraCreator(client, settings, { signal, warn }) {
  const { project, siteUrl } = settings;
  const [assignee] = settings.assignees;
  let accountId;
  let trackingProblem;
  function warnThat(problem) {
    return (error) => {
      signal.throwIfAborted();
      warn(`${problem}: ${messageOf(error)}`);
    };
  }
  async function findAssignee() {
    if (!assignee?.includes("@")) return assignee;
    const users = await client.ask(
      "read",
      (sdk) => findAssignableUsers(sdk, { project, query: assignee }),
      usersSchema
    );
    const exact = users.find(({ emailAddress }) => emailAddress?.toLowerCase() === assignee.toLowerCase());
    const user = exact ?? (users.length === 1 && !users[0]?.emailAddress ? users[0] : void 0);
    if (!user) throw new Error(`no one assignable user of ${project} has that address`);
    return user.accountId;
  }
  async function send(fields, marker) {
    const properties = [{ key: MARKER_PROPERTY, value: packed(marker) }];
    try {
      return (await client.ask("add", (sdk) => createIssue(sdk, { fields, properties }), object({ key: string() }))).key;
    } catch (error) {
      const refused = refusedFields(error);
      const dropped = OPTIONAL_FIELDS.filter((name) => fields[name] && refused.includes(name));
      if (dropped.length === 0) throw error;
      if (dropped.includes("assignee")) warnThat(`could not assign ${assignee}`)(error);
      return send(Object.fromEntries(Object.entries(fields).filter(([name]) => !dropped.includes(name))), marker);
    }
  }
  async function newIssueAt(key) {
    for (let attempt = 1; ; attempt++) {
      const issue = await issueAt(client, key);
      if (issue || attempt === MOST_READS) return issue;
      await sleep(attempt * settings.pauseMs, void 0, { signal });
    }
  }
  async function whyUntrackable(key, marker) {
    let issue = await newIssueAt(key);
    if (issue && !hasLabel(issue)) {
      const update = { labels: [{ add: LABEL }] };
      await client.tell("replace", (sdk) => editIssue(sdk, { issueIdOrKey: key, update })).catch(() => void 0);
      issue = await newIssueAt(key);
    }
    if (issue && hasLabel(issue) && read(issue, siteUrl) === "detached") {
      await storeMarker(client, key, marker).catch(() => void 0);
      issue = await newIssueAt(key);
    }
    if (!issue) return `the account may create issues in ${project} but not see them`;
    if (!hasLabel(issue))
      return `Jira dropped the label '${LABEL}'; check the Labels field and the automation of ${project}`;
    return read(issue, siteUrl) === "detached" ? `Jira dropped the issue property '${MARKER_PROPERTY}'` : void 0;
  }
  async function requireTrackable(key, marker) {
    const url = urlOf(key, siteUrl);
    const reason = await whyUntrackable(key, marker).catch(warnThat(`could not check the label of ${url}`));
    if (!reason) return;
    const closing = await moveTo(client, key, "not_planned").then(
      () => " and was closed",
      () => ""
    );
    trackingProblem = new Error(`${url} cannot be tracked${closing}: ${reason}`);
    throw trackingProblem;
  }
  function attach(key, { name, bytes }) {
    const attachments = { filename: name, content: bytes };
    return client.tell("add", (sdk) => addAttachment(sdk, { issueIdOrKey: key, attachments }));
  }
  async function addVideo(key, video) {
    const outcome = await attachVideo(video, () => attach(key, video), { signal, warn });
    if ("sent" in outcome) return;
    await client.tell("add", (sdk) => addComment(sdk, { issueIdOrKey: key, body: renderAdf([paragraph(outcome.note)]) })).catch(warnThat(`could not say in ${urlOf(key, siteUrl)} that its video is not attached`));
  }
  return async ({ title, blocks, severity, screenshot, video }, marker) => {
    if (trackingProblem) throw trackingProblem;
    accountId ??= findAssignee().catch(warnThat(`could not assign ${assignee}`));
    const assigneeId = await accountId;
    const fields = {
      project: { key: project },
      issuetype: { name: settings.issueType },
      summary: renderSummary(title),
      description: renderAdf([describeOccurrences(marker), ...blocks]),
      labels: [.../* @__PURE__ */ new Set([LABEL, `severity-${severity}`, ...settings.labels.map(asLabel).filter(Boolean)])],
      priority: { name: PRIORITIES[severity] },
      assignee: assigneeId ? { accountId: assigneeId } : void 0
    };
    const key = await send(fields, marker);
    await requireTrackable(key, marker);
    if (screenshot)
      await attach(key, screenshot).catch(warnThat(`could not attach the screenshot to ${urlOf(key, siteUrl)}`));
    if (video) await addVideo(key, video);
    return { id: key, url: urlOf(key, siteUrl), status: "open", marker };
  };
}
function renderSummary(title) {
  return clip(oneLine(title).trim(), SUMMARY_LIMIT);
}
function asLabel(text) {
  return oneLine(text).trim().replaceAll(" ", "-");
}

// src/issues/trackers/jira/tracker.ts
var commentsSchema = object({ comments: array(object({ body: adfSchema.nullish() })) });
function jiraTracker(settings, context) {
  const { project, siteUrl } = settings;
  const client = jiraClient(settings, context.signal);
  let tokenCheck;
  let projectNow;
  async function isInProject({ key }) {
    if (key.startsWith(`${project}-`)) return true;
    projectNow ??= client.ask(
      "read",
      (sdk) => getProject(sdk, { projectIdOrKey: project }),
      object({ key: string() })
    );
    return key.startsWith(`${(await projectNow).key}-`);
  }
  async function lockedIfFinal(issue) {
    if (issue.status !== "closed" || await canReopen(client, issue.id)) return issue;
    const now = await issueAt(client, issue.id);
    return now && statusOf(now) === "open" ? { ...issue, status: "open" } : { ...issue, lost: "locked" };
  }
  async function beforeWriting(issue) {
    await client.waitToWrite();
    const current = await issueAt(client, issue.id);
    if (current?.key !== issue.id) throw new Conflict(issue);
    return current;
  }
  function markerOf(issue) {
    const listed = read(issue, siteUrl);
    if (!isKnown(listed)) throw new Conflict(asIssue(issue, siteUrl));
    return listed.marker;
  }
  async function setStatus(issue, status) {
    const isThere = (now) => statusOf(now) === "open" === (status === "open");
    if (isThere(issue)) return false;
    await moveTo(client, issue.key, status).catch(async (error) => {
      const now = await issueAt(client, issue.key).catch(() => void 0);
      if (!now || !isThere(now)) throw error;
    });
    return true;
  }
  async function updateOccurrences(issue) {
    const current = await beforeWriting(issue);
    const description = current.fields.description && withOccurrences(current.fields.description, markerOf(current));
    if (description)
      await client.tell("replace", (sdk) => editIssue(sdk, { issueIdOrKey: issue.id, fields: { description } }));
  }
  return {
    // Jira's search usually lags by seconds, and at times by minutes. This waits for two minutes.
    lag: { tries: 25, pauseMs: 5 * settings.pauseMs },
    async list() {
      tokenCheck ??= client.ask("read", (sdk) => getCurrentUser(sdk), object({ accountId: string() }));
      await tokenCheck;
      const issues = await labelledIssues(client, project);
      return issues.map((issue) => read(issue, siteUrl)).filter((issue) => issue !== "detached");
    },
    async refresh(issue) {
      const current = await issueAt(client, issue.id);
      if (!current) return { ...issue, status: "closed", lost: "deleted" };
      const hasMoved = current.key !== issue.id || !await isInProject(current);
      if (hasMoved) return { ...issue, status: "closed", lost: "moved" };
      const fresh = read(current, siteUrl);
      return isKnown(fresh) ? lockedIfFinal(fresh) : fresh;
    },
    async originalOf(issue) {
      const duplicate = await issueAt(client, issue.id);
      for (const key of duplicate ? duplicatedKeys(duplicate) : []) {
        const original = await issueAt(client, key);
        if (original && await isInProject(original)) return lockedIfFinal(asIssue(original, siteUrl));
      }
      return void 0;
    },
    create: jiraCreator(client, settings, context),
    async recentComments({ id }) {
      const request = { issueIdOrKey: id, orderBy: "-created", maxResults: 50 };
      const { comments } = await client.ask("read", (sdk) => getComments(sdk, request), commentsSchema);
      return comments.map(({ body }) => body ? textOf(body) : "").reverse();
    },
    async comment({ id }, blocks) {
      const request = { issueIdOrKey: id, body: renderAdf(blocks) };
      await client.ask("add", (sdk) => addComment(sdk, request), object({ id: string() }));
    },
    async update(issue, { marker: change, status }) {
      let current = await beforeWriting(issue);
      let marker = change?.(markerOf(current));
      if (status && await setStatus(current, status) && change) {
        current = await beforeWriting(issue);
        try {
          marker = change(markerOf(current));
        } catch (error) {
          if (status === "closed") await setStatus(current, "open");
          throw error;
        }
      }
      if (!marker) return;
      await storeMarker(client, issue.id, marker);
      if (!current.fields.description || !withOccurrences(current.fields.description, marker)) return;
      await updateOccurrences(issue).catch(
        (error) => context.warn(`could not update the count in the description of ${issue.url}: ${messageOf(error)}`)
      );
    }
  };
}
export {
  jiraTracker
};
