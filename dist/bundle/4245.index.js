export const id=4245;export const ids=[4245];export const modules={74245:(e,t,n)=>{n.r(t);n.d(t,{renderHtml:()=>renderHtml});var r=n(77598);var a=n(81841);var o=n(19484);var i=n(49618);var s=n(40290);var l=n(61958);var d=n(20746);var c=n(73339);var m=n(65484);var p=n(89478);var u=n(44316);var f=n(25227);var g=n(61318);var h=n(20022);var v=n(15405);var w=n(37865);var y=n(73994);var b=n(72454);let $=class Markup{html;constructor(e){this.html=e}};function htmlOf(e){if(e instanceof $)return e.html;if(e===false||e===undefined)return"";if(typeof e==="object")return e.map(htmlOf).join("");return(0,b.RK)(String(e)).replace(/[&<>"']/g,e=>`&#${e.charCodeAt(0)};`)}function markup(e,...t){return new $(e.map((e,n)=>e.replace(/\n\s+/g,"\n")+htmlOf(t[n])).join(""))}function prose(e){return e.split(/`([^`\n]+)`/).map((e,t)=>t%2===1?markup`<code>${e}</code>`:e)}function markup_link(e,t){return(0,y.O9)(t)?markup`<a href="${t}" rel="noreferrer">${e}</a>`:e}function place(e,t){const n=(0,p.$t)(e).split("/").map((e,t)=>[t>0&&markup`/<wbr>`,e]);return markup`<span class="place">${markup_link(n,(0,y.gV)(e,t))}</span>`}function list(e){return e.length>0&&markup`<ul>${e.map(e=>markup`<li>${e}</li>`)}</ul>`}function dotted(e){return e.filter(Boolean).map((e,t)=>[t>0&&" \xb7 ",e])}function folded(e,t){return markup`<details class="fold"><summary>${e}</summary>${t}</details>`}function copyButton(e,t,n="text"){return markup`<button type="button" data-copy="${e}" data-as="${n}" aria-label="Copy ${t}">Copy</button>`};const k=(0,v.az)([{tag:v._A.keyword,class:"keyword"},{tag:[v._A.string,v._A.escape],class:"string"},{tag:[v._A.number,v._A.bool,v._A.null],class:"literal"},{tag:v._A.comment,class:"comment"},{tag:[v._A.function(v._A.variableName),v._A.function(v._A.propertyName),v._A.definition(v._A.className)],class:"callable"}]);function highlight(e){const t=e.join("\n");const n=startsInDocstring(t)?['"""']:[];const r=[...n,t].join("\n");const a=[[]];(0,v.wY)(r,w.K.parse(r),k,(e,t)=>a.at(-1)?.push(t?markup`<span class="${t}">${e}</span>`:e),()=>a.push([]));return a.slice(n.length,n.length+e.length)}function startsInDocstring(e){const t=e.indexOf('"""');if(t<0||!/^"""\s*(\n|$)/.test(e.slice(t)))return false;const n=e.slice(0,t).trimEnd();return n!==""&&!/([:=(,[]|\b[rbf]{1,2}|\breturn|(^|\n)#.*)$/i.test(n)};function linesOf(e,t,n){return(0,h.e)(e,t)==="python"?highlight(n):[...n]}function excerpt(e,{path:t,code:n,line:r,endLine:a,status:o}){const i=linesOf(e,t,n.lines).map((e,t)=>{const i=n.firstLine+t;const s=o!=="fixed"&&i>=r&&i<=a;return row(s?"mark":"span",i,e)});return i.length>0&&block(i)}function rangeOf({line:e,endLine:t}){return e===t?`line ${e}`:`lines ${e} to ${t}`}function diff(e,{path:t,code:n},r){const{line:a,endLine:o,replacement:i}=r;const s=n.lines.slice(Math.max(0,a-n.firstLine),Math.max(0,o+1-n.firstLine));const[l,d]=[linesOf(e,t,s),linesOf(e,t,i)];if(s.length<=o-a)return block([row("del","\u2212",markup`<i>${rangeOf(r)}</i>`),d.map(e=>row("ins","+",e))]);return block((0,g.E)(s,i).map(({added:e,removed:t,count:n})=>{const r=e?[]:l.splice(0,n);if(t)return r.map(e=>row("del","\u2212",e));return d.splice(0,n).map(t=>e?row("ins","+",t):row("span","",t))}))}function listing(e){return block(highlight(e.trimEnd().split("\n")).map((e,t)=>row("span",t+1,e)))}function row(e,t,n){return markup`<${e} data-gutter="${t}">${n}\n</${e}>`}function block(e){return markup`<pre class="code">${e}</pre>`};function anchorOf({fingerprint:e}){return`finding-${e}`}function findingCard(e,t,n){const{severity:r,dimension:a,path:o,definition:i,status:s,blocking:l,fix:d}=t;const c=[[place(t),i&&markup` in <span class="place">${i}</span>`],t.rule,l&&markup`<strong class="blocks">blocks</strong>`,s==="new"&&!t.counts&&"does not count",d&&"has a checked fix",(0,f.f)(t)??(t.reproduction&&"has a test, not run")];const p=facts(e,t).map(([e,t])=>Boolean(t)&&markup`<dt>${e}</dt><dd>${t}</dd>`);return markup`
    <details class="finding" id="${anchorOf(t)}" data-severity="${r}" data-dimension="${a}"
      data-path="${o}"${n&&markup` open`}>
      <summary>
        <span class="severity">${(0,m.Iu)(r)}</span>
        <span class="message">${prose(t.message)}</span>
        <span class="about">${dotted(c)}</span>
      </summary>
      <div class="evidence">${excerpt(e,t)}<dl>${p}</dl></div>
    </details>`}function facts(e,t){const{why:n,trace:r=[],advice:a,fix:o,blocking:i,dismissal:s,suppression:l}=t;const d=(0,p.eN)({...t,reproduction:undefined});const c=i&&(0,u._q)(e,t);const f=`#${anchorOf(t)}`;return[["Why it matters",n&&prose(n)],["How it is reached",r.length>0&&chain(e,r)],["Fix",a&&prose(a)],["Checked fix",o&&checkedFix(e,t,o)],["Standing",d&&`${(0,m.Iu)(d)}.`],["Test",reproductionOf(t)],["Dismissed",s&&prose(s)],["Hidden by",l&&markup`<code>${l.comment}</code> on line ${l.line}`],["Reproduce",i&&toCopy((0,u.nB)(e,t),"the command")],["Suppress",c&&[toCopy(c.text,"the suppression"),markup`<small class="label">Add it ${prose(c.where)}.</small>`]],["Sources",markup`<small>${sources(t,e.scope.url)}</small>`],["Link",markup`<small class="label"><a href="${f}">Link to this finding</a></small> ${copyButton(f,"the link","address")}`]]}function toCopy(e,t){return markup`<p class="copy label"><code>${e}</code> ${copyButton(e,t)}</p>`}function chain(e,t){const n=t.map(t=>markup`
      <li><span>${prose(t.note)}</span> ${place(t,e.scope.url)}
        ${t.code&&markup`<pre>${linesOf(e,t.path,[t.code])}</pre>`}</li>`);return markup`<ol class="chain">${n}</ol>`}function checkedFix(e,t,n){const r=n.replacement.map(e=>`${e}
`).join("");return markup`${prose(n.description)}
    ${diff(e,t,n)}
    <p class="copy label"><small>${r?"Replaces":"Deletes"} ${rangeOf(n)}. ${prose((0,p.n6)(n.checked))}</small>
      ${r&&copyButton(r,"the new lines")}</p>`}function reproductionOf(e){const{reproduction:t}=e;const n=(0,f.T)(e);if(!t||!n)return false;const[r="",a]=[t.test,t.failure??""].map(e=>e.replaceAll("\r\n","\n"));return markup`
    <div class="reproduction" data-outcome="${t.outcome??"not-run"}">
      <p class="label"><strong>${n.title}.</strong> ${prose(n.explanation)}</p>
      ${a&&markup`<pre class="output">${a}</pre>`}
      ${folded(markup`<span class="label">The test</span>`,[listing(r),copyButton(r,"the test")])}
    </div>`}function sources(e,t){const{citation:n,cwe:r}=e;return dotted([t&&place(e,t),...(0,p.fD)(e),n&&markup_link((0,p.m3)(n),n.url),r&&markup_link(`CWE-${r}`,`https://cwe.mitre.org/data/definitions/${r}.html`)])};const x=5;const O=3;const S=[{name:"new",title:"New",open:true},{name:"suppressed",title:"Suppressed by this change",open:true},{name:"waived",title:"Dismissed by a person",open:true},{name:"fixed",title:"Fixed",open:false},{name:"existing",title:"Already there, and not counted",open:false},{name:"info",title:"For information",open:false},{name:"dismissed",title:"Dismissed",open:false}];function groupOf({status:e,severity:t,suppression:n}){if(e==="dismissed")return n?.added?"suppressed":"dismissed";return t==="info"?"info":e}function findingList(e){const{findings:t,scope:n,verdict:r}=e;const a=new Set((0,o.yu)(e));const i=(0,l.$)(t,e=>a.has(e)?"waived":groupOf(e));const c=(i.get("new")??[]).filter(({blocking:e,severity:t})=>e||r!=="block"&&(0,d.jZ)(t,"medium"));const m=new Set(c.slice(0,x));const p=S.map(({name:t,title:r,open:a})=>{const o=i.get(t);const l=t==="new"&&n.kind==="target"&&!n.baseline?"Found":r;return o&&markup`
        <details class="group fold" id="group-${t}" data-group="${t}"${a&&markup` open`}>
          <summary><h3>${l}</h3> <span class="tally muted">${(0,s.N4)(o)}</span></summary>
          <div class="card">${o.map(t=>findingCard(e,t,m.has(t)))}</div>
        </details>`});return t.length>0&&[filters(t),p]}function filters(e){const select=(t,n,r)=>{const a=(0,l.$)(e,e=>e[t]);const o=r.map(e=>{const n=a.get(e)?.length;return n&&markup`<option value="${e}">${t==="path"?e:(0,m.Iu)(e)} (${(0,m.vP)(n)})</option>`});return markup`
      <select name="${t}" aria-label="${(0,m.Iu)(n)}"><option value="">Any ${n}</option>${o}</select>`};return e.length>O&&markup`
      <form id="filters" role="search" aria-label="Findings" autocomplete="off" hidden>
        <div>
        <input type="search" name="words" aria-label="Search" aria-keyshortcuts="/" placeholder="Search (press /)">
        ${select("severity","severity",c.oC)}
        ${select("dimension","dimension",c.Yf)}
        ${select("path","file",[...new Set(e.map(({path:e})=>e))].sort())}
        </div>
        <p><span role="status"></span> <button type="reset" hidden>Clear the filters</button></p>
      </form>`}var z=n(78623);var A=n(69723);var C=n(37426);const[j,M,L,B]=[7.3,16,8,10];const E=["entry","caller","changed"];function diagram(e){const t=new Set(e.nodes.map(({role:e})=>e)).size;return markup`
    <figure>${drawing(e,"wide",36,48)}${drawing(e,"narrow",t>2?13:19,28)}
      <figcaption><small>${e.caption}</small></figcaption></figure>`}function drawing({nodes:e,edges:t},n,r,a){let o=-1;const i=e.map(e=>({...e,lines:wrapped((0,b.RK)(e.label),r),row:e.role==="entry"?++o:o}));const s=E.map(e=>{const t=i.filter(t=>t.role===e).flatMap(({lines:e,note:t=""})=>[...e,t]);return t.length>0?Math.ceil(Math.max(...t.map(widthOf))*j)+2*L+a:0});const l=Math.max(...i.map(heightOf))+B;const left=({role:e})=>1+(0,C.X)(s.slice(0,E.indexOf(e)),Number);const right=e=>left(e)+(s[E.indexOf(e.role)]??0)-a;const middle=e=>(e.row+.5)*l;const d=t.flatMap(e=>{const[t,n]=[e.from,e.to].map(e=>i.find(t=>t.id===e));return t&&n?{...e,from:t,to:n}:[]});const c=d.map(({from:e,to:t,isIndirect:n})=>{const[r,o,i]=[left(t),middle(t),left(t)-a/2-3];return markup`<path class="${n?"indirect":"direct"}"
      d="M${right(e)} ${middle(e)}H${r-a}C${i} ${middle(e)} ${i} ${o} ${r-6} ${o}"/>
      <path class="tip" d="M${r} ${o}l-7 -4v8z"/>`});const m=i.map(e=>shape(e,left(e),right(e),middle(e)-heightOf(e)/2));const[p,u]=[(0,C.X)(s,Number)-a+2,(o+1)*l];const f=d.map(({from:e,to:t})=>`${e.label} leads to ${t.label}.`).join(" ");return markup`<svg class="diagram ${n}" role="img" aria-label="${f}" width="${p}" viewBox="0 0 ${p} ${u}">${c}${m}</svg>`}function shape(e,t,n,r){const{role:a,lines:o,note:i}=e;const text=(e,n,a)=>markup`<text class="${a}" x="${t+L}" y="${r+L/2+M*(n+.9)}">${e}</text>`;return markup`
    <g data-role="${a}"><rect x="${t}" y="${r}" width="${n-t}" height="${heightOf(e)}" rx="6"/>
      ${o.map((e,t)=>text(e,t,"name"))}${i&&text(i,o.length,"note")}</g>`}function heightOf({lines:e,note:t}){return(e.length+Number(Boolean(t)))*M+1.5*L}function widthOf(e){return(0,C.X)([...e],e=>e>="\u2E80"?2:1)}function wrapped(e,t){const n=e.split(/(?<=[\s/._-])/).flatMap(e=>widthOf(e)>t?[...e]:e);const r=[];for(const e of n){const n=r.pop()??"";r.push(...widthOf(n+e)>t?[n,e]:[n+e])}return r};const q=5;function impact(e){const t=(0,z.R)(e.impact);const n=(0,A.by)(e,Infinity).map(n=>markup`<div>${partOf(n,e.scope.url)}${n.id==="entry-points"&&t&&diagram(t)}</div>`);return n.length>0&&markup`<div class="impact rows card">${n}</div>`}function partOf({id:e,lead:t,items:n,more:r},a){const o=n.map(e=>itemOf(e,a));const i=o.splice(e==="tests"?0:q);const s=r>0&&markup`<p><small>${(0,m.vP)(r)} more ${r===1?"is":"are"} not listed.</small></p>`;const l=markup`<h3>${prose(t)}</h3>`;if(i.length===0)return markup`${l}${list(o)}${s}`;if(o.length===0)return folded(l,[list(i),s]);return markup`${l}${list(o)}${folded(`${(0,m.vP)(i.length+r)} more`,[list(i),s])}`}function itemOf({name:e,place:t,status:n,detail:r,isWarning:a},o){if(t&&e===(0,p.$t)(t))return markup`<span>${prose(r??"")}</span> ${place(t,o)}`;return markup`
    <span>${markup_link(markup`<code>${e}</code>`,t&&(0,y.gV)(t,o))}
      ${n&&markup`<span class="status" data-status="${n}">${n}</span>`}
      ${r&&(a?markup`<strong class="blocks">${prose(r)}</strong>`:prose(r))}</span>
    ${t&&place(t)}`}var F=n(76760);var _=n(48113);const R=8;const I=4;const N=.6;function troubleMap(e){const t=(0,_.D)(e);if(e.scope.kind!=="target"||e.scope.files.length<2)return false;if(t.every(({findings:e})=>e.length===0))return false;const n=(0,l.$)(e.scope.files,({path:e})=>F.posix.dirname(e));const bars=e=>{const t=e.reduce((e,{lines:t})=>Math.max(e,t),1);return markup`<ul class="map card">${e.map(e=>packageRow(e,n.get(e.name)??[],t))}</ul>`};const r=t.slice(R);const a=[...c.oC.filter(e=>e!=="info"),"none"].map(e=>markup`<span class="key" data-severity="${e}">${(0,m.Iu)(e)}</span> `);return markup`
    <p class="legend muted"><span>A block is a file: its width is its length, its colour its worst finding.</span>
      <span>${a}</span></p>
    ${bars(t.slice(0,R))}
    ${r.length>0&&folded((0,m.LS)(r.length,"more package"),bars(r))}`}function packageRow({name:e,lines:t,findings:n},r,a){const o=(0,l.$)(n,({path:e})=>e);const i=[...o.values()].sort((e,t)=>(0,d.zK)(e[0].severity,t[0].severity)||t.length-e.length);const c=new Map(i.map(([{path:e}],t)=>[e,t]));const rankOf=({path:e})=>c.get(e)??c.size;const p=r.toSorted((e,t)=>rankOf(e)-rankOf(t)).map(({path:e,added:t})=>({path:e,width:Math.max(100*t/a,o.has(e)?N:0)}));const u=(0,C.X)(p,({width:e})=>e);const percent=e=>`${(100*e/Math.max(100,u)).toFixed(2)}%`;let f=0;const g=p.map(({path:e,width:t})=>{const n=o.get(e)??[];const r=percent(f);f+=t;return markup`<rect x="${r}" width="${percent(t)}" height="100%" data-severity="${n[0]?.severity??"none"}"
      ><title>${e}: ${(0,s.N4)(n)||"no findings"}</title></rect>`});const h=i.length-I;return markup`
    <li>
      <div><strong class="place">${e==="."?"(top level)":e}</strong>
        <small>${(0,m.LS)(r.length,"file")}, ${(0,m.LS)(t,"line")}</small>
        <small>${(0,s.N4)(n)||"No findings"}</small></div>
      <div><svg aria-hidden="true">${g}</svg>
        <p>${i.slice(0,I).map(fileLink)}${h>0&&markup`<small>and&nbsp;${h}&nbsp;more</small>`}</p></div>
    </li>`}function fileLink(e){const[t]=e;return markup`<a class="key" href="#${anchorOf(t)}" data-severity="${t.severity}" data-path="${t.path}"
    title="${(0,s.N4)(e)}">${F.posix.basename(t.path)} (${e.length})</a> `}var T=n(19513);var D=n(11770);function summary(e){const{text:t,by:n}=e.description;return markup`
    <p class="description">${prose(t)}${n==="model"&&markup` <small>(described by a model)</small>`}</p>
    <p class="muted">${prose((0,s.u5)(e))}</p>`}function scores(e){const t=new Map((0,T.Tn)(e.scores,e.gate).map(({name:e,minimum:t})=>[e,t]));const n=(0,a.E)(e).map(e=>scoreRow(e,t.get(e.name)));return n.length>0&&markup`<dl class="scores rows card">${n}</dl>`}function scoreRow({name:e,score:t,reason:n,lookedFor:r,notLookedFor:a},o){const i=`${n}${o===undefined?"":`; the minimum is ${o}`}`;const s=[r,a].filter(Boolean).join(" ");return markup`
    <div><dt>${(0,m.Iu)(e)}</dt>
      <dd>${t===undefined?i:gauge(t,o!==undefined)}</dd>
      <dd>${t!==undefined&&markup`<p>${i}</p>`}<small>${prose(s)}</small></dd></div>`}function gauge(e,t){const n=t||e<5.5?"poor":e<8?"fair":"good";return markup`<b>${e.toFixed(1)}</b> <small>of 10</small>
    <svg aria-hidden="true" data-band="${n}"><rect width="100%" height="100%"/><rect width="${(e*10).toFixed(0)}%" height="100%"/></svg>`}function recommendations(e){const t=new Map(e.findings.map(e=>[e.fingerprint,e]));const n=(0,D.G)(e).map(({action:e,findings:n},r)=>{const a=n.flatMap(e=>t.get(e)??[]);const[o]=a;const i=a.length===1?"the finding":`the ${(0,m.LS)(a.length,"finding")}`;const s=a.length>1&&markup` data-recommendation="${r+1}" data-findings="${a.map(anchorOf).join(" ")}"`;return markup`<li>${prose(e)} ${o&&markup`<a href="#${anchorOf(o)}"${s}>Show ${i}</a>`}</li>`});return n.length>0&&markup`<ol class="recommendations">${n}</ol>`};const P=String.raw`
document.documentElement.classList.add('scripted');
addEventListener('click', async ({ target }) => {
  const button = target.closest('button[data-copy]');
  if (!button) return;
  const { copy, as } = button.dataset;
  let outcome = 'Copied';
  try {
    await navigator.clipboard.writeText(as === 'address' ? new URL(copy, location.href).href : copy);
  } catch {
    outcome = 'Not allowed to copy';
  }
  const announcer = document.getElementById('announcer');
  button.textContent = announcer.textContent = outcome;
  setTimeout(() => {
    button.textContent = 'Copy';
    announcer.textContent = '';
  }, 2000);
});
`;const H=String.raw`
const form = document.getElementById('filters');
const selects = [...document.querySelectorAll('#filters select')];
const groups = [...document.querySelectorAll('.group')].map((element) => ({
  element,
  findings: [...element.querySelectorAll('.finding')],
}));
const findings = groups.flatMap((group) => group.findings);
const openAtFirst = new Map([...document.querySelectorAll('details[id]')].map((details) => [details, details.open]));
const texts = new Map();
const figure = (count) => count.toLocaleString('en');

/** What a finding says, as [folded, unfolded]. Labels, commands and buttons are the page's words, and are left out. */
function textsOf(finding) {
  if (!texts.has(finding)) {
    const copy = finding.cloneNode(true);
    for (const label of copy.querySelectorAll('dt, button, .label, .match')) label.replaceWith('\n');
    texts.set(finding, [copy.firstElementChild.textContent, copy.textContent]);
  }
  return texts.get(finding);
}

/** Quotes the line that has a word which the folded finding does not show. */
function showMatch(finding, words) {
  finding.querySelector('.match')?.remove();
  const word = words.find((each) => !textsOf(finding)[0].toLowerCase().includes(each));
  if (!word) return;
  const line = textsOf(finding)[1].split('\n').find((each) => each.toLowerCase().includes(word)).trim();
  const [start, end] = [0, word.length].map((offset) => line.toLowerCase().indexOf(word) + offset);
  const match = Object.assign(document.createElement('span'), { className: 'match' });
  match.append(
    (start > 50 ? '…' : '') + line.slice(Math.max(0, start - 50), start),
    Object.assign(document.createElement('mark'), { textContent: line.slice(start, end) }),
    line.slice(end, end + 50) + (line.length > end + 50 ? '…' : ''),
  );
  finding.firstElementChild.append(match);
}

function countBy(name, some) {
  const counts = new Map();
  for (const { dataset } of some) counts.set(dataset[name], (counts.get(dataset[name]) ?? 0) + 1);
  return counts;
}

function tally(shown) {
  const counts = countBy('severity', shown);
  const severities = [...form.elements.severity.options].map(({ value }) => value).filter((value) => counts.has(value));
  return new Intl.ListFormat('en-GB').format(severities.map((name) => figure(counts.get(name)) + ' ' + name));
}

/** Returns whether the view filters at all. */
function filter(view) {
  if (!form) return false;
  for (const control of [form.elements.words, ...selects]) {
    const value = view[control.name] ?? '';
    if (control.value !== value) control.value = value;
    // An address from an older report can name a file that this one lacks.
    if (control.selectedIndex === -1) control.value = '';
  }
  const words = form.elements.words.value.toLowerCase().split(/\s+/).filter(Boolean);
  const advice = [...document.querySelectorAll('[data-recommendation]')].find(
    ({ dataset }) => dataset.recommendation === view.recommendation,
  );
  const advised = advice && new Set(advice.dataset.findings.split(' '));
  const chosen = selects.filter(({ value }) => value).map(({ name, value }) => [name, value]);
  const found = findings.filter((finding) => {
    const text = words.length > 0 && textsOf(finding)[1].toLowerCase();
    return (!advised || advised.has(finding.id)) && words.every((word) => text.includes(word));
  });
  const fitting = (except) =>
    found.filter(({ dataset }) => chosen.every(([name, value]) => name === except || dataset[name] === value));

  const shown = new Set(fitting());
  for (const finding of findings) finding.hidden = !shown.has(finding);
  for (const finding of shown) showMatch(finding, words);
  for (const group of groups) {
    const own = group.findings.filter((finding) => shown.has(finding));
    group.element.hidden = own.length === 0;
    group.element.querySelector('.tally').textContent = tally(own);
  }
  // Each choice says how many findings it would leave, given the others.
  for (const { name, options } of selects) {
    const counts = countBy(name, fitting(name));
    for (const option of [...options].slice(1))
      option.text = option.text.replace(/\([\d,]+\)$/, '(' + figure(counts.get(option.value) ?? 0) + ')');
  }

  const isActive = Boolean(advised) || words.length + chosen.length > 0;
  const showing = 'Showing ' + figure(shown.size) + ' of ' + figure(findings.length) + ' findings';
  const reason = advised ? ', for recommendation ' + view.recommendation : '';
  form.querySelector('[role=status]').textContent = isActive ? showing + reason + '.' : '';
  form.querySelector('[type=reset]').hidden = !isActive;
  form.classList.toggle('active', isActive);
  return isActive;
}
`;const K=String.raw`
let isTyping = false;

function addressed() {
  const [, id, query] = /^#?([^?]*)\??(.*)/.exec(location.hash);
  return { target: document.getElementById(id), view: Object.fromEntries(new URLSearchParams(query)) };
}

function go(id, view, how = 'pushState') {
  const query = String(new URLSearchParams(Object.entries(view).filter(([, value]) => value)));
  history[how](null, '', '#' + id + (query && '?' + query));
}

function remember() {
  const toggled = [...openAtFirst].filter(([details, open]) => details.open !== open);
  history.replaceState(Object.fromEntries(toggled.map(([{ id, open }]) => [id, open])), '');
}

function showView() {
  const isActive = filter(addressed().view);
  for (const { element } of groups) element.open = isActive || openAtFirst.get(element);
}

function show() {
  isTyping = false;
  showView();
  // The reader has been here before, and the browser restores the scroll position.
  if (history.state) {
    for (const [details, open] of openAtFirst) details.open = history.state[details.id] ?? open;
    return;
  }
  const { target } = addressed();
  for (let details = target?.closest('details'); details; details = details.parentElement.closest('details'))
    details.open = true;
  target?.scrollIntoView();
  target?.querySelector(':scope > :is(summary, h2)')?.focus({ preventScroll: true });
  remember();
}

function change(view, how) {
  go('findings', view, how);
  showView();
  remember();
}

addEventListener('click', (event) => {
  // The fold changes only after this event.
  if (event.target.closest('summary')) setTimeout(remember);
  const link = event.target.closest('a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const id = link.getAttribute('href').slice(1);
  const { path, recommendation } = link.dataset;
  // A link to a finding replaces the filters, which might hide it. One to a section keeps them.
  go(id, id.startsWith('finding-') ? { path, recommendation } : addressed().view);
  show();
});
addEventListener('popstate', show);

if (form) {
  form.hidden = false;
  form.addEventListener('input', ({ target }) => {
    // A whole search is one step back, not one for each letter.
    const how = isTyping && target.name === 'words' ? 'replaceState' : 'pushState';
    isTyping = target.name === 'words';
    change({ ...addressed().view, [target.name]: target.value }, how);
  });
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('reset', (event) => {
    event.preventDefault();
    isTyping = false;
    change({});
    form.elements.words.focus();
  });
  addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.ctrlKey || event.metaKey || event.target.matches('input, select')) return;
    event.preventDefault();
    form.elements.words.focus();
  });
  // A browser takes what is under the sticky bar to be in view.
  form.parentElement.addEventListener('focusin', ({ target }) => {
    if (!target.matches('.group :focus-visible')) return;
    const covered = form.lastElementChild.getBoundingClientRect().bottom + 8 - target.getBoundingClientRect().top;
    if (covered > 0) scrollBy(0, -covered);
  });
}
show();
`;const V=`'use strict';${P}${H}${K}`;const W=`
#filters > div { display: grid; grid-template-columns: minmax(0, 2fr) repeat(3, minmax(0, 1fr)); gap: 0.5rem; }
#filters :is(input, select) {
  height: 2.25rem; padding: 0 0.65rem; border: 1px solid var(--rule); border-radius: 8px;
  background: var(--card); color: inherit; font: inherit; font-size: 0.875rem; text-overflow: ellipsis;
}
#filters input::placeholder { color: var(--muted); }
#filters p { padding-top: 0.5rem; background: var(--page); font-size: 0.875rem; }
#filters.active p { padding-bottom: 0.5rem; }
#filters button { padding: 0; border: 0; background: none; color: var(--link); font: inherit; text-decoration: underline; cursor: pointer; }

.group[open] { margin-bottom: 0.75rem; }
.group h3 { display: inline; margin-right: 0.4rem; font-size: inherit; font-weight: 600; }
.group > .card { overflow: clip; }
.finding { margin-top: -1px; border-top: 1px solid var(--rule); scroll-margin-top: 6rem; }
/* Far down a long list, only what is in view is laid out. */
.finding:nth-child(n + 200) { content-visibility: auto; contain-intrinsic-size: auto 4.25rem; }
.finding > summary {
  display: grid; grid-template: 'severity message arrow' '. about about' / 4.5rem minmax(0, 1fr) auto;
  gap: 0.1rem 0.9rem; align-items: baseline; padding: 0.75rem 1.1rem; outline-offset: -4px;
}
.finding > summary::after { grid-area: arrow; }
.finding:not([open]) > summary:hover { background: var(--well); }
.severity {
  grid-area: severity; padding: 0.1rem 0; border-radius: 1rem; text-align: center; font-size: 0.75rem; font-weight: 600;
  background: color-mix(in srgb, var(--tone) 11%, var(--card)); color: var(--tone);
}
.message { grid-area: message; font-weight: 500; }
.about { grid-area: about; color: var(--muted); font-size: 0.8125rem; }
.match { grid-area: 3 / 2; color: var(--muted); font-size: 0.8125rem; }
.match mark { border-radius: 2px; background: color-mix(in srgb, var(--medium-fill) 35%, var(--card)); color: var(--ink); }
.blocks { color: var(--critical); }
.group:not([data-group=new], [data-group=suppressed]) .finding { --tone: var(--muted); }

.evidence { padding: 0 1.1rem 1.25rem; }
.evidence dl { display: grid; grid-template-columns: 8.5rem minmax(0, 1fr); gap: 0.7rem 1rem; align-items: baseline; }
.evidence dt { color: var(--muted); font-size: 0.8125rem; font-weight: 500; }
.copy { display: flex; gap: 0.6rem; align-items: baseline; }
.copy code { user-select: all; }
.copy small { flex: 1; }
[data-copy] {
  flex: none; min-width: 4rem; min-height: 1.6rem; padding: 0 0.6rem; border: 1px solid var(--rule); border-radius: 6px;
  background: var(--card); color: var(--link); font: inherit; font-size: 0.75rem; font-weight: 500; cursor: pointer; user-select: none;
}
[data-copy]:hover { background: var(--well); }
small + [data-copy] { margin-left: 0.35rem; }
:root:not(.scripted) [data-copy] { display: none; }
[data-outcome=proven] strong { color: var(--critical); }
.reproduction summary { width: fit-content; padding: 0.25rem 0; color: var(--link); }

.code {
  margin: 0.15rem 0 1rem; padding: 0.5rem 0; border: 1px solid var(--rule); border-radius: 8px; background: var(--well);
  font-size: 0.8125rem; line-height: 1.6; white-space: pre-wrap; tab-size: 4;
}
dd .code { margin: 0.5rem 0 0.35rem; }
.code > * { position: relative; display: block; padding: 0 0.75rem 0 8ch; color: inherit; text-decoration: none; }
.code > ::before { content: attr(data-gutter); position: absolute; left: 0; width: 6ch; color: var(--muted); text-align: right; }
.code > :is(mark, del, ins) { background: color-mix(in srgb, var(--tone) 9%, var(--well)); box-shadow: inset 3px 0 var(--tone); }
dd .code > * { padding-left: 5ch; }
dd .code > ::before { width: 3ch; }
/* Selecting a fix takes only the lines that stay. */
.code del { --tone: var(--critical); -webkit-user-select: none; user-select: none; }
.code ins { --tone: var(--good); }
.keyword { color: var(--keyword); }
.string { color: var(--string); }
.literal { color: var(--literal); }
.callable { color: var(--callable); }
.comment { color: var(--muted); font-style: italic; }

.chain { padding: 0; list-style: none; counter-reset: step; }
.chain li { position: relative; display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 0.75rem; padding: 0 0 0.75rem 2.1rem; }
.chain li::before {
  counter-increment: step; content: counter(step); position: absolute; left: 0; top: 0; width: 1.4rem; height: 1.4rem;
  border: 1.5px solid var(--tone); border-radius: 50%; color: var(--tone);
  font-size: 0.7rem; font-weight: 600; line-height: 1.25rem; text-align: center;
}
.chain li:not(:last-child)::after {
  content: ''; position: absolute; left: calc(0.7rem - 1px); top: 1.4rem; bottom: 0; border-left: 2px solid var(--tone); opacity: 0.4;
}
.chain li:last-child { padding-bottom: 0; }
.chain li:last-child::before { background: var(--tone); color: var(--card); }
.chain pre {
  flex-basis: 100%; margin-top: 0.2rem; padding: 0.2rem 0.6rem; border-radius: 6px; background: var(--well);
  font-size: 0.8125rem; white-space: pre-wrap;
}
.chain .place { color: var(--muted); font-size: 0.75rem; }

@media screen and (min-width: 46.01rem) {
  #filters { position: sticky; top: 0; z-index: 1; margin-top: -0.5rem; padding-top: 0.5rem; background: var(--page); }
}
@media screen and (max-width: 46rem) {
  /* The controls would fill the screen, so only the way out of a filter stays in view. */
  #filters { display: contents; }
  #filters.active p { position: sticky; top: 0; z-index: 1; }
  .match { grid-area: 4 / 1 / auto / -1; }
  #filters > div { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  #filters :is(input, [name=path]) { grid-column: 1 / -1; }
  #filters :is(input, select) { height: 2.5rem; font-size: 1rem; }
  .finding > summary { grid-template-areas: 'severity . arrow' 'message message message' 'about about about'; row-gap: 0.3rem; }
  .finding > summary, .evidence { padding-inline: 0.8rem; }
  .evidence dl { display: block; }
  .evidence dt { margin: 0.8rem 0 0.3rem; }
  .code, .chain pre, .output { font-size: 0.72rem; }
  .code > * { padding: 0 0.4rem 0 6ch; }
  .code > ::before { width: 5ch; }
}
@media print {
  #filters :is(input, select, button), [data-copy], .finding > summary::after { display: none; }
  .finding:nth-child(n + 200) { content-visibility: visible; }
  /* Paper cannot be unfolded, so what deserves a reviewer's time is printed in full. */
  [data-group=new] .finding:not([data-severity=low])::details-content { content-visibility: visible; }
}
`;const G=`
.impact h3 { font-size: inherit; font-weight: 600; }
.impact summary h3 { display: inline; }
.impact ul { display: grid; gap: 0.35rem; margin-top: 0.4rem; padding: 0; list-style: none; font-size: 0.875rem; }
.impact li { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; align-items: baseline; }
.impact li > .place { color: var(--muted); font-size: 0.75rem; }
.impact .fold > summary { padding: 0; }
.impact ul + .fold > summary { margin-top: 0.4rem; color: var(--muted); font-size: 0.8125rem; }
.status { padding: 0 0.45rem; border: 1px solid; border-radius: 1rem; font-size: 0.75rem; font-weight: 500; white-space: nowrap; }
[data-status=new] { color: var(--good); }
[data-status=changed] { color: var(--medium); }
[data-status=removed] { color: var(--critical); }

.impact figure { margin-top: 0.9rem; }
.diagram { display: block; max-width: 100%; font: 12px var(--mono); }
.diagram rect { fill: var(--well); stroke: var(--none-fill); }
.diagram [data-role=entry] rect { fill: var(--card); stroke: var(--muted); }
.diagram [data-role=changed] rect { fill: color-mix(in srgb, var(--link) 10%, var(--card)); stroke: var(--link); }
.diagram text { fill: var(--ink); }
.diagram .note { fill: var(--muted); font-size: 11px; }
.diagram path { fill: none; stroke: var(--muted); stroke-width: 1.2; }
.diagram .indirect { stroke-dasharray: 2 3; }
.diagram .tip { fill: var(--muted); stroke: none; }
.diagram.narrow { display: none; }

@media screen and (max-width: 46rem) {
  .impact > div { padding-inline: 0.8rem; }
  .diagram.wide { display: none; }
  .diagram.narrow { display: block; }
}
`;const U=`
.masthead { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; align-items: baseline; }
.masthead strong { font-size: 1.0625rem; }
.masthead span { color: var(--muted); font-size: 0.8125rem; }
.masthead time { display: inline-block; }
.masthead code { padding: 0; background: none; }
nav { display: flex; flex-wrap: wrap; gap: 0 1.1rem; margin-top: 0.15rem; font-size: 0.8125rem; line-height: 1.6rem; }
nav a:not(:hover) { text-decoration: none; }

.verdict {
  --edge: color-mix(in srgb, var(--tone) 28%, var(--card));
  margin: 0.9rem 0 1.5rem; border: 1px solid var(--edge); border-radius: 12px; background: var(--card); overflow: clip;
}
.headline {
  display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 0.35rem 1rem; padding: 1.25rem 1.5rem;
  background: color-mix(in srgb, var(--tone) 6%, var(--card));
}
.headline > :is(p, ul) { grid-column: 2; }
.headline svg { width: 2.25rem; fill: var(--tone); }
.headline path { fill: none; stroke: var(--card); stroke-width: 2.2; stroke-linecap: round; stroke-linejoin: round; }
.headline ul { display: grid; gap: 0.35rem; padding: 0; list-style: none; font-weight: 500; }
.headline ul a { margin-right: 0.3rem; text-underline-offset: 0.35em; }
.headline ul + p { color: var(--muted); font-size: 0.875rem; }
h1 { font-size: clamp(1.25rem, 4vw, 1.75rem); font-weight: 650; line-height: 1.28; letter-spacing: -0.02em; }
#not-checked { border-top: 1px solid var(--edge); font-size: 0.875rem; }
p#not-checked, #not-checked > summary { padding: 0.65rem 1.5rem; outline-offset: -4px; }
#not-checked ul { display: grid; gap: 0.4rem; padding: 0 1.5rem 0.9rem 2.75rem; }
.notices { margin-bottom: 1.5rem; padding-left: 1rem; border-left: 3px solid var(--medium-fill); }
.notices ul { display: grid; gap: 0.4rem; padding: 0; list-style: none; }
main > .muted { font-size: 0.875rem; }
.description { margin-bottom: 0.4rem; white-space: pre-line; }
.gap { color: var(--high); }

.scores > div { display: grid; grid-template-columns: 8.5rem 9rem minmax(0, 1fr); gap: 0.15rem 1.5rem; align-items: baseline; }
.scores dt { font-weight: 600; }
.scores b { font-size: 1.25rem; line-height: 1.2; letter-spacing: -0.02em; }
.scores svg { display: block; width: 100%; height: 4px; margin-top: 0.3rem; border-radius: 2px; fill: var(--none-fill); }
.scores rect + rect { fill: var(--fill); }
.scores dd { font-size: 0.875rem; }
.scores dd:last-child small { display: block; }

.legend { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0.25rem 1rem; margin-bottom: 0.75rem; }
.legend, .key { font-size: 0.8125rem; }
.key { display: inline-block; margin-right: 0.6rem; line-height: 1.5rem; }
.key::before {
  content: ''; display: inline-block; width: 0.65rem; height: 0.65rem; margin-right: 0.35rem;
  border-radius: 2px; background: var(--fill);
}
ul.map { max-width: none; padding: 0; list-style: none; }
.map li { display: grid; grid-template-columns: 15rem minmax(0, 1fr); gap: 0.4rem 1.25rem; padding: 0.8rem 1.1rem; }
.map li + li { border-top: 1px solid var(--rule); }
.map div > small { display: block; line-height: 1.4; }
.map svg { display: block; width: 100%; height: 1.6rem; margin: 0.2rem 0; }
.map rect { fill: var(--fill); stroke: var(--card); }
.map a { color: inherit; text-decoration-color: var(--none-fill); }

.recommendations a { margin-left: 0.25rem; font-size: 0.8125rem; white-space: nowrap; }

@media print {
  nav, .recommendations a { display: none; }
}
@media screen and (max-width: 46rem) {
  .headline { gap: 0.5rem 0.75rem; padding: 1rem; }
  .headline svg { width: 1.6rem; }
  .headline > :is(p, ul) { grid-column: 1 / -1; }
  p#not-checked, #not-checked > summary { padding-inline: 1rem; }
  #not-checked ul { padding-inline: 2.25rem 1rem; }
  .scores > div { grid-template-columns: minmax(0, 1fr) 8rem; }
  .scores dd:last-child { grid-column: 1 / -1; }
  .map li { grid-template-columns: minmax(0, 1fr); }
}
`;const X=`
:root {
  color-scheme: light;
  --page: #faf9f7; --card: #fff; --well: #f5f4f1; --rule: #e2e0da;
  --ink: #1e2126; --muted: #5b6068; --link: #1f57b8;
  --critical: #b4231f; --high: #a04a00; --medium: #7a5c00; --low: #456082; --good: #1a6d3f;
  --critical-fill: #c9302c; --high-fill: #e8843a; --medium-fill: #ecc551; --low-fill: #9db4d1; --none-fill: #dddbd4;
  --keyword: #8a2f9c; --string: #1a6843; --literal: #964600; --callable: #1f57b8;
  --mono: ui-monospace, 'SF Mono', 'Cascadia Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    color-scheme: dark;
    --page: #14161a; --card: #1b1e23; --well: #15171b; --rule: #32363e;
    --ink: #e6e7ea; --muted: #a4aab4; --link: #8db7ff;
    --critical: #ff9188; --high: #f5a763; --medium: #e0c260; --low: #9db7d8; --good: #6fcf97;
    --critical-fill: #f0605a; --high-fill: #e08a43; --medium-fill: #c9aa45; --low-fill: #58739a; --none-fill: #3a3f48;
    --keyword: #dba4f0; --string: #8fd6a8; --literal: #f5b47a; --callable: #8db7ff;
  }
}
[data-severity=critical], [data-verdict=block], [data-band=poor] { --tone: var(--critical); --fill: var(--critical-fill); }
[data-severity=high], [data-verdict=incomplete] { --tone: var(--high); --fill: var(--high-fill); }
[data-severity=medium], [data-verdict=override], [data-band=fair] { --tone: var(--medium); --fill: var(--medium-fill); }
[data-severity=low], [data-verdict=comment] { --tone: var(--low); --fill: var(--low-fill); }
[data-severity=info], [data-severity=none] { --tone: var(--muted); --fill: var(--none-fill); }
[data-verdict=approve], [data-band=good] { --tone: var(--good); --fill: var(--good); }

*, *::before, *::after { box-sizing: border-box; }
[hidden] { display: none !important; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
body {
  max-width: 64rem; margin: 0 auto; padding: 1.5rem clamp(1rem, 4vw, 2rem) 3rem;
  background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 0.9375rem/1.55 Inter, system-ui, -apple-system, 'Segoe UI', sans-serif;
  -webkit-text-size-adjust: 100%; print-color-adjust: exact;
}
h1, h2, h3, p, pre, dl, dd, ol, ul, figure { margin: 0; }
section { scroll-margin-top: 1rem; }
/* A heading takes the focus only so that Tab goes on from there. */
h2:focus { outline: none; }
h2 { margin: 2.25rem 0 0.75rem; font-size: 1.125rem; font-weight: 600; letter-spacing: -0.01em; }
strong, b { font-weight: 600; }
a { color: var(--link); text-decoration-thickness: 1px; text-underline-offset: 0.2em; }
code, pre, .place { font-family: var(--mono); font-variant-ligatures: none; }
code, .place { font-size: 0.9em; }
code { padding: 0.1em 0.3em; border-radius: 4px; background: color-mix(in srgb, var(--ink) 6%, transparent); }
small, footer { font-size: 0.8125rem; }
small, footer, .muted { color: var(--muted); }
section > ul, section > ol { max-width: 50rem; padding-left: 1.5rem; }
section > :is(ul, ol):not(.card) > li + li { margin-top: 0.5rem; }
li::marker { color: var(--muted); }
footer { margin-top: 3rem; padding-top: 1rem; border-top: 1px solid var(--rule); }
.card { border: 1px solid var(--rule); border-radius: 10px; background: var(--card); }
.rows > div { padding: 0.8rem 1.1rem; }
.rows > div + div { border-top: 1px solid var(--rule); }
.output {
  margin: 0.5rem 0; padding: 0.6rem 0.75rem; border: 1px solid var(--rule); border-radius: 8px; background: var(--well);
  font-size: 0.8125rem; white-space: pre-wrap;
}
#announcer { position: fixed; top: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

summary { cursor: pointer; list-style: none; }
summary::-webkit-details-marker { display: none; }
.fold > summary { padding: 0.5rem 0; }
.fold > summary::before, .finding > summary::after {
  content: ''; display: inline-block; width: 0.45rem; height: 0.45rem;
  border: solid var(--muted); border-width: 0 1.5px 1.5px 0; rotate: -45deg;
}
.fold > summary::before { margin: 0 0.65rem 0.12rem 0.15rem; }
.fold[open] > summary::before, .finding[open] > summary::after { rotate: 45deg; }

@media print {
  :root { --page: #fff; font-size: 13px; }
  body { max-width: none; padding: 0; }
  h2, summary { break-after: avoid; }
  li, pre.code, dd, summary, figure, .scores { break-inside: avoid; }
}
`;var Y=n(943);var Z=n(48199);const Q="M7 12.5l3.5 3.5 6.5-7.5";const J="M12 6.5v7M12 17.4v.1";const ee={block:"M8 8l8 8M16 8l-8 8",incomplete:J,comment:Q,approve:Q};const et=3;const en=50;function masthead({project:e,scope:t,createdAt:n}){const revision=e=>markup`<code>${(0,m.Ax)(e)}</code>`;const r=t.base?[revision(t.base)," \u2192 ",revision(t.head)]:revision(t.head);const a=n.replace(/^(.{10})T(\d\d:\d\d).*Z$/,"$1 $2 UTC");return markup`
    <p class="masthead"><strong>${e??"Code Broker"}</strong>
      <span>${dotted([e&&"Code Broker",r,markup`<time>${a}</time>`])}</span></p>`}function verdict(e){const{title:t,next:n}=(0,i.Pl)(e);return markup`
    <div class="verdict" data-verdict="${e.override?"override":e.verdict}">
      <div class="headline">
        <svg viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="12" r="12"/>
          <path d="${ee[(0,i.YV)(e)]}"/></svg>
        <h1>${prose(t)}</h1>
        ${blockers(e)}
        <p>${prose(n)}</p>
      </div>
      ${notChecked(e)}
    </div>
    ${e.notices.length>0&&markup`<div class="notices">${list(e.notices.map(prose))}</div>`}`}function blockers({findings:e}){const t=e.filter(e=>e.blocking);const n=t.slice(0,et).map(e=>markup`<a href="#${anchorOf(e)}">${place(e)}</a> ${prose(e.message)}`);const r=t[et];const a=r&&markup`<a href="#${anchorOf(r)}">${(0,m.vP)(t.length-et)} more</a>`;return list(a?[...n,a]:n)}function notChecked(e){const t=(0,Z.mG)(e);const n=(0,s.kE)(e,en).map(({kind:e,text:t})=>[e!=="skipped"&&markup`<strong class="gap">${(0,m.Iu)(e)}.</strong> `,prose(t)]);const r=t?[...n,prose(t)]:n;const a=(0,Z.nH)(e);const o=markup`<strong>Not checked.</strong> ${a}`;if(r.length===0)return a&&markup`<p id="not-checked">${o}</p>`;return markup`
    <details class="fold" id="not-checked"${e.notChecked.some(Y.O)&&markup` open`}>
      <summary>${o} <span class="muted">${(0,m.LS)(r.length,a?"other limit":"limit")} of this review.</span></summary>
      ${list(r)}
    </details>`};const er=X+U+G+W;function renderHtml(e){const t=`default-src 'none'; style-src ${hash(er)}; script-src ${hash(V)}; base-uri 'none'; form-action 'none'`;const n=sectionsOf(e).filter(({body:e})=>e);const r=n.map(({id:e,name:t})=>markup`<a href="#${e}">${t}</a> `);const a=[(0,i.Pl)(e).title,e.project,"Code Broker"].filter(Boolean).join(" \xb7 ");const{html:o}=markup`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${new $(t)}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${a}</title>
      <style>${new $(er)}</style>
    </head>
    <body>
      <header>${masthead(e)}${r.length>1&&markup`<nav aria-label="Sections">${r}</nav>`}</header>
      <main>${verdict(e)}${summary(e)}${n.map(section)}<p id="announcer" aria-live="polite"></p></main>
      <footer><p>${prose((0,i.q$)(e))}</p><p>${s.sE} ${(0,s.aH)(e)}</p></footer>
      <script>${new $(V)}</script>
    </body>
    </html>\n`;return o.replaceAll("##[","##&#91;").replace(/^([^\S\n]*):(?=:)/gm,"$1&#58;")}function hash(e){return`'sha256-${(0,r.createHash)("sha256").update(e).digest("base64")}'`}function section({id:e,name:t,title:n=t,body:r}){return markup`
    <section id="${e}" aria-labelledby="${e}-title"><h2 id="${e}-title" tabindex="-1">${n}</h2>${r}</section>`}function sectionsOf(e){const t=e.prompts?.map(({assessor:e,system:t,user:n})=>folded(e,markup`<pre class="output">${t}</pre><pre class="output">${n}</pre>`));const n={id:"findings",name:"Findings",body:findingList(e)};const r={id:"recommendations",name:"Recommendations",body:recommendations(e)};const i={id:"impact",name:"Impact",body:impact(e)};const l={id:"scores",name:"Scores",title:(0,a.A)(e),body:scores(e)};const d={id:"map",name:"Map",title:"Where the trouble is",body:troubleMap(e)};const c=(0,o.FN)(e).some(o._r)||[...(0,o.d4)(e),...(0,o.yu)(e)].length>0;const m=c?[n,r,i,l]:[i,l,n,r];return[...e.scope.kind==="change"?m:[l,d,r,n],{id:"specialists",name:"Specialists",body:list((0,s.lB)(e).map(prose))},{id:"prompts",name:"Requests",title:"Requests that were not sent",body:Boolean(t?.length)&&t}]}},78623:(e,t,n)=>{n.d(t,{R:()=>impactGraph});const r=4;const a=36;function impactGraph(e){const t=e?.entryPoints.filter(({status:e,via:t})=>e!=="removed"&&t.length>0)??[];const n=t.slice(0,r);const a=Math.max(0,...n.map(({via:e})=>e.length));if(!e||a<(n.length>1?2:3))return undefined;const o=new Map;const i=new Map;const add=(e,t,n,r)=>{const a=o.get(e)??{id:`n${o.size}`,label:shortened(t),role:n,note:r};o.set(e,a);return a.id};const addFunction=({path:e,name:t},n)=>add(`${n} ${e} ${t}`,t,n,n==="changed"?"changed":undefined);const connect=(e,t,n)=>{i.set(`${e} ${t}`,{from:e,to:t,isIndirect:n})};n.forEach(({label:e,status:t,lostGuards:n=[],via:r},a)=>{const o=add(`entry ${a}`,e,"entry",n.length>0?"guard removed":t);const[i,s]=(r.length>1?r.slice(1):r).toReversed();const l=s&&addFunction(s,"caller");if(l)connect(o,l,r.length>3);if(i)connect(l??o,addFunction(i,"changed"),false)});const s=n.length<e.totals.entryPoints?`${n.length} of `:"";const l=s||n.length>1?`${s}the entry points`:"the entry point";const d=a>3?" A dotted arrow leaves out the calls between.":"";const c=`How ${l} ${n.length>1?"reach":"reaches"} the changed code.${d}`;return{nodes:[...o.values()],edges:[...i.values()],caption:c}}function shortened(e){const t=[...e];if(t.length<=a)return e;return`${t.slice(0,a/2-1).join("")}\u{2026}${t.slice(-a/2).join("")}`}},20022:(e,t,n)=>{n.d(t,{e:()=>languageOf});var r=n(76760);const a={python:"py pyi pyw ipynb",javascript:"js jsx mjs cjs",typescript:"ts tsx mts cts",html:"html htm",jinja:"jinja jinja2 j2 djhtml",yaml:"yml yaml",shell:"sh bash",c:"c h",cpp:"cc cpp hpp",hcl:"tf hcl",ini:"ini cfg",rust:"rs",ruby:"rb",...{css:"css",go:"go",java:"java",json:"json",php:"php",sql:"sql",toml:"toml",xml:"xml"}};function languageOf({scope:e},t){const n=r.posix.extname(t).slice(1).toLowerCase();const o=Object.entries(a).find(([,e])=>e.split(" ").includes(n));return o?.[0]??(e.files.some(e=>e.path===t)?"python":"")}}};