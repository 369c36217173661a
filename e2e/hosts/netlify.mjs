// Serves the current folder through Netlify's own rules engine, with everything off that would use the network.
import { Buffer } from 'node:buffer';
import { createServer } from 'node:http';
import process from 'node:process';
import { NetlifyDev } from '@netlify/dev';

const OFF = [
  'aiGateway',
  'blobs',
  'database',
  'edgeFunctions',
  'environmentVariables',
  'functions',
  'geolocation',
  'images',
];

const netlify = new NetlifyDev({
  ...Object.fromEntries(OFF.map((feature) => [feature, { enabled: false }])),
  apiToken: '',
  skipGitignore: true,
});
await netlify.start();

createServer(async (request, response) => {
  const answer = (await netlify.handleAndIntrospectNodeRequest(request))?.response;
  if (!answer) response.writeHead(404).end();
  else
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(Buffer.from(await answer.arrayBuffer()));
}).listen(Number(process.argv[2]), '127.0.0.1');
