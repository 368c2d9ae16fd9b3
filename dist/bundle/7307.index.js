export const id = 7307;
export const ids = [7307];
export const modules = {

/***/ 98436:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R$: () => (/* binding */ scriptDependencies),
/* harmony export */   Ti: () => (/* binding */ dependenciesIn),
/* harmony export */   Wb: () => (/* binding */ isDependencyFile)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var _support_attempt_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28300);
/* harmony import */ var _syntax_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90397);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43097);
// Reads the files in which a project says which distributions it needs.





const FOR_DEVELOPMENT = /(?<![a-z])(dev|develop\w*|test\w*|docs?|lint\w*|ci\w*|build|typing|mypy|extras?|optional|tools?)(?![a-z])/i;
const TOML_LIST = /dependenc|^(requires|deps|extras|requires-extra)$/;
const SETUP_LIST = /require|dependenc|deps|extras/i;
const VERSIONED = /^(?:[\w-]+::)?(\w[\w.-]*)\s*(?:\[[^\]]*\]\s*)?(?:\(\s*)?((?:[<>=!~^]+\s*)?(?<![\w.-])\d[\w.*+!]*(?:\s*,\s*[<>=!~]+\s*\d[\w.*+!]*)*)/;
const READERS = [
    [/(^|\/)(pyproject|pixi)\.toml$/, readProject],
    [/(^|\/)Pipfile$/, readPipfile],
    [/(^|\/)(setup\.cfg|tox\.ini)$/, readIni],
    [/(^|\/)setup\.py$/, readSetup],
    [/(^|\/)([\w.-]*environment[\w.-]*|conda[\w.-]*)\.ya?ml$/, readEnvironment],
    [
        /(^|\/)((poetry|pdm|uv)\.lock|pylock[\w.-]*\.toml)$/,
        lockReader(/^name\s*=\s*"([^"]+)"(?:\nversion\s*=\s*"([^"]+)")?/gm),
    ],
    [/(^|\/)Pipfile\.lock$/, lockReader(/"([\w.-]+)"\s*:\s*\{(?:[^{}]*?"version"\s*:\s*"([^"]+)")?/g)],
    [/(^|\/)([\w.-]*requirements[\w.-]*|(requirements|reqs)\/[^/]+)\.(txt|in|lock|pip)$/, readRequirements],
    [/(^|\/)([\w.-]*Dockerfile[\w.-]*|Containerfile|Makefile|noxfile\.py)$/, readCommands],
];
function isDependencyFile(path) {
    return READERS.some(([pattern]) => pattern.test(path));
}
/** A file with any other name is read as one that `-r` includes. */
function dependenciesIn(path, text) {
    const read = READERS.find(([pattern]) => pattern.test(path))?.[1] ?? readRequirements;
    // PowerShell writes `pip freeze > requirements.txt` in UTF-16, which leaves a NUL beside each character.
    return read(text.replace(/[\0\ufeff\ufffd]/g, '').replace(/\r\n?/g, '\n'), path);
}
/** What a script's inline metadata (PEP 723) asks for; undefined when it has none. */
function scriptDependencies(text) {
    const block = /^# \/\/\/ script\n((?:#.*\n){0,200}?)# \/\/\/$/m.exec(text)?.[1];
    if (block === undefined)
        return undefined;
    const table = (0,_support_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .C)(() => (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(block.replace(/^#/gm, '')));
    return listOf(stringsIn(table?.dependencies), table ? 'runtime' : 'unknown');
}
function listOf(requirements, kind) {
    const lines = requirements.flatMap((each) => each.split('\n')).map((line) => line.replace(/(^|\s)#.*/, '').trim());
    const includes = lines.flatMap((line) => /^(?:-r\s*|--requirement[\s=]+|file:\s*|(?:(?:-e|--editable)[\s=]*)?(?=\.))([^\s[]+)/.exec(line)?.[1] ?? []);
    const versions = lines.flatMap((line) => {
        const [, name, version] = VERSIONED.exec(line) ?? [];
        return name && version ? [[name, version.replace(/\s/g, '')]] : [];
    });
    return { names: lines.flatMap(namesIn), versions, includes, kind };
}
/** From a requirement as pip or conda writes it. A bare address gives the name of its repository or archive. */
function namesIn(line) {
    if (/^((-e|--editable)[\s=]*)?([\w+]+:\/\/|git\+)|^\S+\.(whl|zip|gz)$/.test(line)) {
        const [, name] = /[#&]egg=([\w.-]+)/.exec(line) ??
            /([\w.-]+?)(?:\.git|\/archive\/.*|-\d[^/]*)?\/?(?:@[^:]*|#.*)?$/.exec(line.slice(-300)) ??
            [];
        return name ? [name] : [];
    }
    const [, name, extras = ''] = /^(?:[\w-]+::)?(\w[\w.-]*)\s*(?:\[([^\]]*)\])?/.exec(line) ?? [];
    return name ? [name, ...(extras.match(/[\w.-]+/g) ?? []).map((extra) => `${name}[${extra}]`)] : [];
}
function readRequirements(text, path) {
    const isPartial = FOR_DEVELOPMENT.test(path.split('/').at(-1) ?? '') || /(^|\/)(docs?|tests?)\//.test(path);
    // pip-compile and uv say what needs each pin.
    return listOf([text], isPartial ? 'partial' : /^\s+# via\b/m.test(text) ? 'lock' : 'runtime');
}
function lockReader(pin) {
    return (text) => {
        const pins = Array.from(text.matchAll(pin), ([, name = '', version = '']) => [name, version]);
        const versions = pins.filter(([, version]) => version);
        return { names: pins.map(([name]) => name), versions, includes: [], kind: 'lock' };
    };
}
function readProject(text) {
    const data = (0,_support_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .C)(() => (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text));
    if (!data)
        return listOf([], 'unknown');
    const at = (key) => key.split('.').reduce((table, part) => Object(table)[part], data);
    const files = stringsIn(at('tool.setuptools.dynamic.dependencies.file'));
    const isRuntime = files.length > 0 || ['project.dependencies', 'tool.poetry.dependencies', 'dependencies'].some(at);
    return listOf([...listedIn(data, false), ...files.map((file) => `-r ${file}`)], isRuntime ? 'runtime' : 'partial');
}
function readPipfile(text) {
    const data = (0,_support_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .C)(() => (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text));
    const groups = Object.entries(data ?? {}).filter(([key]) => !/^(source|requires|scripts|pipenv)$/.test(key));
    return listOf(groups.flatMap(([, group]) => listedIn(group, true)), data ? 'runtime' : 'unknown');
}
/** Inside a list of dependencies, an array holds requirements, and a key that has a version or a source is a name. */
function listedIn(value, isListed) {
    if (Array.isArray(value))
        return value.flatMap((each) => (isListed && typeof each === 'string' ? each : listedIn(each, false)));
    if (typeof value !== 'object' || value === null)
        return [];
    return Object.entries(value).flatMap(([key, inner]) => {
        if (!isListed)
            return listedIn(inner, TOML_LIST.test(key) && key !== 'extras');
        if (key === 'file')
            return stringsIn(inner).map((file) => `-r ${file}`);
        if (Array.isArray(inner) && inner.every((each) => typeof each === 'string' || 'include-group' in Object(each)))
            return stringsIn(inner);
        const { extras, path, file, version = inner } = Object(inner);
        return [
            `${key}[${stringsIn(extras).join()}] ${typeof version === 'string' ? version : ''}`,
            ...stringsIn(path ?? file).map((each) => `-r ${each}`),
        ];
    });
}
function stringsIn(value) {
    return [value].flat().filter((each) => typeof each === 'string');
}
function readIni(text) {
    const extras = /^\[options\.extras_require\]\n((?:(?!\[).*\n?)*)/m.exec(text)?.[1] ?? '';
    const values = [
        ...text.matchAll(/^(?:\w*[_-]requires?|requires[_-]dist|deps)[ \t]*[=:](.*(?:\n(?:[ \t#].*)?)*)/gm),
        ...extras.matchAll(/^[\w.-]+[ \t]*[=:](.*(?:\n(?:[ \t#].*)?)*)/gm),
    ];
    // tox puts its conditions first: `py311: tomli`. What it includes need not be in the repository.
    const lines = values.flatMap(([, value = '']) => value.split(/[\n;]/));
    const requirements = lines.map((line) => line.replace(/^\s*(-[re].*|\..*|(?!file:)[\w{},!.-]+:\s)/, ''));
    return listOf(requirements, /^install[_-]requires\b/m.test(text) ? 'runtime' : 'partial');
}
/** Nothing is run, so the list is every string that is given, directly or through variables, under a fitting name. */
function readSetup(text) {
    const { tree } = (0,_syntax_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .q)(text);
    const given = [];
    (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .walk */ .GG)(tree, (node) => {
        for (const pair of namedValues(node))
            given.push(pair);
    });
    const stringsUnder = (wanted) => {
        const values = new Set(given.filter(([name]) => wanted.test(name)).map(([, value]) => value));
        for (const value of values)
            for (const { id } of (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .findAll */ .JW)(value, 'Name'))
                for (const [name, next] of given)
                    if (name === id)
                        values.add(next);
        return [...values].flatMap((value) => (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .findAll */ .JW)(value, 'Str').map((each) => each.value));
    };
    const files = (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .findAll */ .JW)(tree, 'Str').flatMap(({ value }) => /^[\w/-]*(req|dep)[\w/.-]*\.(txt|in)$/.exec(value)?.[0] ?? []);
    const list = given.findLast(([name]) => name === 'install_requires')?.[1];
    const isWritten = list?.kind === 'List' || stringsUnder(/^install_requires$/).some((each) => /^\w[\w-]+($|[\s<>=~![;])/.test(each));
    const kind = !list ? 'partial' : isWritten || files.length > 0 ? 'runtime' : 'unknown';
    const names = stringsUnder(SETUP_LIST).filter((each) => !/^\.|\.(txt|in)$/.test(each));
    return listOf([...names, ...files.map((file) => `-r ${file}`)], kind);
}
function namedValues(node) {
    const nameOf = (target) => target.kind === 'Subscript'
        ? nameOf(target.index.kind === 'Str' && SETUP_LIST.test(target.index.value) ? target.index : target.value)
        : target.kind === 'Str'
            ? target.value
            : ((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .lastName */ .UK)(target) ?? '');
    if (node.kind === 'Keyword')
        return [[node.name ?? '', node.value]];
    if (node.kind === 'DictItem' && node.key?.kind === 'Str')
        return [[node.key.value, node.value]];
    if (node.kind === 'AugAssign')
        return [[nameOf(node.target), node.value]];
    if (node.kind === 'Call' && node.func.kind === 'Attribute' && /^(append|extend|update)$/.test(node.func.attr))
        return node.args.slice(0, 1).map((value) => [nameOf(node.func.value), value]);
    const { targets = [], value = undefined } = node.kind === 'Assign' ? node : {};
    return value ? targets.map((target) => [nameOf(target), value]) : [];
}
/** Conda's packages and pip's are both items of a list. Channels are too, and provide nothing. */
function readEnvironment(text) {
    const list = /^dependencies\s*:(.*(?:\n(?:[ \t#-].*)?)*)/m.exec(text)?.[1];
    const items = list?.split(/\n\s*-\s|[[,\]]/).map((item) => item.replace(/["']/g, ''));
    return listOf(items ?? [], items ? 'runtime' : 'partial');
}
/** What an image or a task installs by name, with pip, conda or the system's packages. */
function readCommands(text) {
    const commands = text
        .replace(/\\\n/g, ' ')
        .matchAll(/\b(?:(?:pip3?|conda|mamba|session)[ .]install|uv add)\b([^\n&;]*)/g);
    const words = Array.from(commands, ([, rest = '']) => rest.split(/[\s"'()]+/)).flat();
    const names = [
        ...words.filter((word) => /^\w/.test(word) && !/\.(txt|in)$/.test(word)),
        ...(text.match(/(?<=\bpy(?:thon)?3-)[\w.-]+/g) ?? []),
    ];
    return listOf(names, 'partial');
}


/***/ }),

/***/ 65204:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fm: () => (/* binding */ withRequirements),
/* harmony export */   MZ: () => (/* binding */ isWellKnown),
/* harmony export */   R7: () => (/* binding */ isCommonRequirement),
/* harmony export */   TG: () => (/* binding */ provides),
/* harmony export */   hw: () => (/* binding */ resembles),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   vo: () => (/* binding */ mayProvide),
/* harmony export */   wg: () => (/* binding */ packageOf)
/* harmony export */ });
// Which modules a distribution holds, and which other distributions come with it. Nothing is installed, so this rests
// on names and on tables of the well-known ones.
/** A name without what packaging and importing spell differently. */
function plain(name) {
    return name.toLowerCase().replace(/[-_.]/g, '');
}
/** Rows of `a,b:c,d`, in which each name on the left has all those on the right. */
function tableOf(rows) {
    const entries = rows
        .trim()
        .split(/\s+/)
        .flatMap((row) => {
        const [keys = '', values = ''] = row.split(':');
        return keys.split(',').map((key) => [plain(key), values.split(',').filter(Boolean).map(plain)]);
    });
    return new Map(entries);
}
/** The modules that cannot be told from their distribution's name. */
const MODULES = tableOf(`
  apache-airflow:airflow attrs:attr beautifulsoup4:bs4 biopython:Bio cx-oracle:cx_Oracle databricks-connect:pyspark
  discord.py,py-cord:discord django-allauth:allauth django-bootstrap-v5:bootstrap5 django-filter:django_filters
  django-haystack:haystack django-oauth-toolkit:oauth2_provider django-two-factor-auth:two_factor
  djangorestframework:rest_framework dnspython:dns dogpile.cache:dogpile eclipse-zenoh:zenoh factory-boy:factory
  faiss-cpu,faiss-gpu:faiss fonttools:fontTools fpdf2:fpdf gdal:osgeo gitpython:git google-api-python-client:googleapiclient,apiclient
  google-cloud-aiplatform:vertexai graphql-core:graphql grpcio:grpc grpcio-tools:grpc_tools grpcio-status:grpc_status
  grpcio-health-checking:grpc_health grpcio-reflection:grpc_reflection ipython:IPython kafka-python:kafka
  matplotlib:mpl_toolkits,pylab matplotlib-base:matplotlib,mpl_toolkits,pylab msgpack-python:msgpack
  mysqlclient,mysql-python:MySQLdb newspaper3k,newspaper4k:newspaper openai-agents:agents
  opencv,py-opencv,opencv-python,opencv-python-headless,opencv-contrib-python,opencv-contrib-python-headless:cv2
  paddlepaddle,paddlepaddle-gpu:paddle pillow,pillow-simd:PIL protobuf:google psycopg2-binary:psycopg2
  pycairo:cairo pycryptodome,pycrypto:Crypto pycryptodomex:Cryptodome pygobject:gi pyinstaller:PyInstaller
  pymongo:bson,gridfs pymupdf:fitz pyobjc:objc,AppKit,Foundation,Quartz,Cocoa pyqt:PyQt5,PyQt6 pyside6:shiboken6
  pytables:tables pytelegrambotapi:telebot pytest:_pytest,py python-markdown-math:mdx_math python-telegram-bot:telegram
  python3-saml:onelogin pywavelets:pywt pyyaml:yaml,_yaml ruamel.yaml:ruamel setuptools:pkg_resources,distutils
  pywin32:win32api,win32con,win32com,win32event,win32file,win32gui,win32pipe,win32process,win32security,win32service,win32serviceutil,winerror,pywintypes,pythoncom,servicemanager
  scikit-optimize:skopt imbalanced-learn:imblearn slackclient:slack social-auth-app-django:social_django
  social-auth-core:social_core tortoise-orm:tortoise vcrpy:vcr websocket-client:websocket wxpython:wx
  pyasyncore:asyncore pyasynchat:asynchat legacy-cgi:cgi,cgitb`);
/** What well-known distributions install with them, in any recent release. An empty row says that it is nothing. */
const REQUIREMENTS = tableOf(`
  aiohttp:aiosignal,attrs,async-timeout,frozenlist,multidict,yarl,idna alembic:sqlalchemy,mako anyio:idna,sniffio
  beautifulsoup4:soupsieve black:click,packaging,pathspec,platformdirs boto3:botocore,jmespath,s3transfer
  botocore:jmespath,python-dateutil,urllib3 celery:billiard,kombu,vine,click,python-dateutil,tzdata,pytz,tzlocal
  celery[redis]:redis channels,djangorestframework,django-cors-headers,django-filter,django-storages,dj-database-url:django
  cffi:pycparser cryptography,pynacl:cffi daphne:asgiref,twisted,autobahn django:asgiref,sqlparse,tzdata
  fastapi:starlette,pydantic fastapi[standard],fastapi[all]:httpx,jinja2,python-multipart,email-validator,uvicorn,uvicorn[standard],typer,pydantic-settings,itsdangerous
  flask:werkzeug,jinja2,itsdangerous,click,blinker,markupsafe flask-cors,flask-login:flask flask-migrate:alembic,flask-sqlalchemy
  flask-sqlalchemy:flask,sqlalchemy flask-wtf:flask,wtforms firebase-admin,google-cloud-aiplatform:google-cloud-storage,google-cloud-firestore,google-cloud-bigquery,requests,protobuf,grpcio
  gevent:greenlet,zope.event,zope.interface gunicorn:packaging httpx:httpcore,anyio,certifi,h11 jinja2,mako,werkzeug,wtforms:markupsafe
  jsonschema:attrs,referencing kombu:amqp,vine matplotlib:numpy,pillow,cycler,pyparsing,python-dateutil,packaging,fonttools
  openai,anthropic:httpx,pydantic,distro,tqdm pandas:numpy,python-dateutil,pytz,tzdata paramiko:bcrypt,cryptography,pynacl
  pydantic:pydantic-core,annotated-types pydantic[email]:email-validator pydantic-settings:pydantic,python-dotenv
  email-validator:dnspython,idna pymongo:dnspython motor,mongoengine:pymongo pyopenssl,pyjwt[crypto]:cryptography
  pytest:pluggy,iniconfig,packaging,pygments pytest-cov:pytest,coverage pytest-mock,pytest-asyncio,pytest-django:pytest
  python-dateutil:six factory-boy:faker faker:python-dateutil requests:urllib3,certifi,idna,charset-normalizer rich:markdown-it-py,pygments
  scikit-learn:scipy,joblib,threadpoolctl scipy,opencv-python,opencv-python-headless:numpy seaborn:matplotlib,pandas
  scrapy:twisted,lxml,parsel,w3lib,itemadapter,itemloaders,pyopenssl sentry-sdk:urllib3,certifi sphinx:docutils,jinja2,pygments,babel,requests,packaging
  sqlalchemy:greenlet sqlmodel:sqlalchemy,pydantic starlette:anyio streamlit:pandas,altair,pillow,pyarrow,requests,protobuf,click,tornado,toml
  torch:sympy,networkx,jinja2,filelock,fsspec torchvision:torch,numpy,pillow tensorflow:keras,numpy,protobuf,absl-py,h5py,grpcio,requests,tensorboard
  transformers:huggingface-hub,tokenizers,safetensors,numpy,regex huggingface-hub:requests,httpx,tqdm,pyyaml,filelock,packaging
  twisted:zope.interface,attrs,incremental,hyperlink,constantly,automat typer:click,rich uvicorn:click,h11
  uvicorn[standard]:httptools,python-dotenv,pyyaml,uvloop,watchfiles,websockets
  langchain:langchain-core,langchain-text-splitters,sqlalchemy,pydantic,requests,pyyaml,langsmith,langgraph
  arrow,pendulum:python-dateutil,tzdata python-jose:ecdsa,rsa,pyasn1 stripe,django-anymail:requests openpyxl:et-xmlfile
  rq:redis,click arq,django-redis,channels-redis:redis marshmallow:packaging
  drf-spectacular,drf-yasg:djangorestframework,pyyaml,uritemplate dj-rest-auth,djoser,drf-nested-routers:djangorestframework
  aiofiles,django-debug-toolbar,django-environ,django-extensions,loguru,passlib,python-decouple,structlog,tenacity,ujson,waitress:
  asyncpg,attrs,bcrypt,certifi,click,coverage,flake8,idna,isort,itsdangerous,lxml,markdown,markupsafe,mypy,mysqlclient,numpy:
  orjson,packaging,pillow,pip,psycopg,psycopg[binary],psycopg2,psycopg2-binary,pyjwt,pymysql,python,python-dotenv,python-multipart:
  pytz,pyyaml,redis,ruff,setuptools,hatchling,poetry-core,flit-core,six,tomli,tqdm,typing-extensions,urllib3,wheel,whitenoise:`);
/** Many distributions need one of these, so it may well come with one that the table does not know. */
const COMMON = new Set([
    // What needs one of these two is made for it, and has it in its name or is in the table.
    ...[...REQUIREMENTS.values()].flat().filter((each) => each !== 'redis' && each !== 'djangorestframework'),
    ...'grpcio google-auth boto3 aiohttp pyjwt toml tomli psutil cachetools wrapt tenacity colorama msgpack beautifulsoup4 fastapi rich traitlets ipython docker oauthlib scikit-learn chardet markdown paramiko'
        .split(' ')
        .map(plain),
]);
/** Packages that many distributions share. Beyond these parts, each has a name of its own. */
const NAMESPACE = /^(google\.cloud\.(?!exceptions|client|core|location|audit|_)[a-z_]+?(?=_v\d|\.|$)|azure\.(?!core|common)\w+)/;
/** The part of an imported name that tells its distribution: `yaml`, `google.cloud.storage`. */
function packageOf(dotted) {
    return NAMESPACE.exec(dotted)?.[0] ?? dotted.replace(/\..*/, '');
}
/** Whether a distribution evidently holds this module: `PyYAML` for `yaml`, `acme-auth` for `acme.auth`. */
function provides(distribution, module) {
    const [offered, wanted] = [plain(distribution), plain(module)];
    return (offered === wanted ||
        offered.replace(/^(python|py|django)|(python|py|client|sdk|binary)$/g, '') === wanted ||
        offered.replace(/^scikit/, 'sk') === wanted ||
        (MODULES.get(offered)?.includes(wanted) ?? false));
}
/** More lenient: the module's name is within the distribution's, as in that of a fork or of a plugin that needs it. */
function mayProvide(distribution, module) {
    if (/^types-|-stubs$/i.test(distribution))
        return false;
    const [offered, wanted] = [plain(distribution), plain(module)];
    const at = offered.indexOf(wanted);
    // A digit that follows makes another package: `psycopg2` is not `psycopg`.
    const isWithin = at >= 0 && !/\d/.test(offered[at + wanted.length] ?? '');
    const isWord = distribution
        .toLowerCase()
        .split(/[-_.[\]]/)
        .some((word) => word.replace(/^py|py$/, '') === wanted || word === wanted);
    return (provides(distribution, module) ||
        isWord ||
        (wanted.length > 3 && isWithin) ||
        wanted.replace(/^(python|py|django)|(s|sdk|lib)$/g, '') === offered.replace(/^(python|py|django)|(s|sdk|lib)$/g, ''));
}
/** Whether two names start alike, as `pydantic-to-typescript` and `pydantic2ts` do, other than by a framework's name. */
function resembles(distribution, module) {
    const startOf = (name) => plain(name)
        .replace(/^(python|pytest|django|flask|googlecloud|azure)/, '')
        .slice(0, 5);
    return startOf(module).length > 3 && startOf(distribution) === startOf(module);
}
/** These distributions, and all that they are known to bring. */
function withRequirements(distributions) {
    const all = new Map(distributions.map((each) => [plain(each), each]));
    for (const name of all.keys())
        for (const each of REQUIREMENTS.get(name) ?? [])
            if (!all.has(each))
                all.set(each, each);
    return [...all.values()];
}
/** Whether the tables say all that a distribution brings. */
function isWellKnown(distribution) {
    return REQUIREMENTS.has(plain(distribution)) || /^types-|-stubs$/i.test(distribution);
}
function isCommonRequirement(module) {
    return [...COMMON].some((each) => provides(each, module));
}


/***/ })

};
