export const id=1332;export const ids=[1332];export const modules={91332:(e,t,o)=>{o.r(t);o.d(t,{addInitCommand:()=>addInitCommand});var n=o(73024);var r=o(76760);var i=o(26848);var s=o(87622);var a=o(80671);var c=o(9995);var d=o(51622);const l="OWNER/code-broker@main";function starterConfig(e){const t=e.replace(/^([^/]+\/[^/@]+)([^@]*)@(.*)$/,"https://raw.githubusercontent.com/$1/$3$2");const o=e===l?"":`# yaml-language-server: $schema=${t}/schemas/config.schema.json
`;return`${o}# Code Broker's settings. A pull request is judged by this file as its base branch has it.
fail-on: critical
exclude: []
`}const h=12;function starterWorkflow(e,t,o={}){const{defaultBranch:n="main",python:r=0}=o;const i=`      - uses: actions/setup-python@v6
        with:
          python-version: '3.${r}'
`;const s=`          # Reports without blocking. Remove these two lines to switch the gate on.
          fail-on: never
          fail-on-incomplete: never
`;return`name: Code Broker

on:
  pull_request:
  merge_group:
  push: # fills the cache that pull requests start from
    branches: [${branchFilter(n)}]

permissions:
  contents: read
  pull-requests: write

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
${r>h?i:""}      - uses: ${e}
        # What is already merged fails nothing, and goes to no model.
        continue-on-error: $\{{ github.event_name == 'push' }}
        with:
          api-key: $\{{ github.event_name != 'push' && secrets.GEMINI_API_KEY || '' }}
${t?s:""}`}function branchFilter(e){return`'${e.replace(/[+!]/g,"\\$&").replaceAll("'","''")}'`}var u=o(77713);const f=".github/workflows";function addInitCommand(e){e.command("init").description("Write the workflow and a minimal configuration. Nothing is overwritten.").option("--action <owner/repo@ref>","Where the workflow gets Code Broker.",l).option("--report-only","Report without blocking, for a first week.").action(async({action:e,reportOnly:t})=>{if(!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(e))throw new d.e("--action must be OWNER/REPOSITORY@REF.");const o=await (0,s.YQ)(process.cwd());const read=e=>(0,n.existsSync)((0,r.join)(o,e))?(0,n.readFileSync)((0,r.join)(o,e),"utf8"):undefined;const i=(0,n.existsSync)((0,r.join)(o,f))?(0,n.readdirSync)((0,r.join)(o,f)).map(e=>`${f}/${e}`):[];const a=i.find(e=>/\.ya?ml$/.test(e)&&/code-broker/i.test(e+read(e)));const h=c.n0.filter(e=>read(e)!==undefined);const u=await Promise.all(h.map(e=>(0,c.o4)(e,read(e)??"")));const w=h.find((e,t)=>u[t]);const p=!a&&(t??await askForFirstWeek());const m=[a?`Kept ${a}.`:create(o,`${f}/code-broker.yml`,starterWorkflow(e,p,await projectAt(o))),w?`Kept the settings in ${w}.`:create(o,".code-broker.yml",starterConfig(e)),!a&&e===l&&`In the workflow, replace ${l} with the repository that holds Code Broker.`,!a&&(p?"It reports without blocking. Remove its two `never` lines when you trust it.":"It blocks on new critical findings. For a first week without blocking, set `fail-on: never` in its step."),"Check your set-up with `code-broker doctor`."];process.stdout.write(`${m.filter(Boolean).join("\n")}
`)})}function projectAt(e){return(0,u.h)(undefined,async t=>{const n=await (0,s.x5)({cwd:e,targets:[],selection:{kind:"target"},scratch:t});const{neededPython:r}=await Promise.all([o.e(3292),o.e(1826)]).then(o.bind(o,61826));return{python:await r(n),defaultBranch:n.git&&await (0,a.d)(n.git)}})}async function askForFirstWeek(){if(!process.stdin.isTTY)return false;const e=(0,i.createInterface)(process.stdin,process.stderr);const t=await e.question("Start with a week that reports without blocking? [Y/n] ").finally(()=>e.close());return!/^\s*n/i.test(t)}function create(e,t,o){try{(0,n.mkdirSync)((0,r.dirname)((0,r.join)(e,t)),{recursive:true});(0,n.writeFileSync)((0,r.join)(e,t),o,{flag:"wx"})}catch(e){throw new d.e(`${t} cannot be written (${(0,d.b)(e)}). Check the folder's permissions.`)}return`Wrote ${t}.`}},9995:(e,t,o)=>{o.d(t,{Xg:()=>readConfig,n0:()=>i,o4:()=>parseConfig});var n=o(51622);var r=o(51298);const i=[".code-broker.yml",".code-broker.yaml","pyproject.toml"];async function readConfig(e,t){const o=[];for(const r of t?[t]:i){const t=await e.read(r);if(t===undefined&&e.links.has(r)&&r!=="pyproject.toml")throw new n.e(`${r} is a symbolic link to no file of the repository. Replace it with the file itself.`);if(t===undefined&&e.paths.has(r))throw new n.e(`${r} cannot be read. Check its permissions, and that it is within the limit on size.`);const i=t===undefined?undefined:await parseConfig(r,t);if(i)o.push({path:r,layer:i})}if(o[1])throw new n.e(`Both ${o[0]?.path} and ${o[1].path} hold settings. Keep one of them.`);return o[0]}async function parseConfig(e,t){const i=/pyproject\.toml$/i.test(e);if(i&&!/code[-_]?broker/i.test(t.replaceAll("\0","")))return undefined;const{checkData:s,isToml:a,parseDataFile:c}=await Promise.all([o.e(3292),o.e(8815),o.e(8141)]).then(o.bind(o,28141));const d=c(e,t);const l=a(e)&&d.tool||{};const h=Object.keys(l).find(e=>e!=="code-broker"&&/^code[-_]?broker$/i.test(e));if(h)throw new n.e(`${e}: rename \`[tool.${h}]\` to \`[tool.code-broker]\`.`);if(i&&!l["code-broker"])return undefined;const u=l["code-broker"]??d;s(e,u);return(0,r.e$)(u,e)}}};