interactions:
- request:
    body: '{"model":"smollm2-1.7b-instruct","stream":true,"messages":[{"role":"system","content":"You
      are a police inspector in a card game. You speak in one short sentence."},{"role":"user","content":"Say
      good evening to the players."}],"max_tokens":120,"stream_options":{"include_usage":true},"temperature":0}'
    headers:
      accept:
      - application/json
      accept-encoding:
      - gzip, deflate
      connection:
      - keep-alive
      content-length:
      - '300'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8089
      user-agent:
      - OpenAI/Python 3.76.1
      x-stainless-arch:
      - x64
      x-stainless-async:
      - 'false'
      x-stainless-lang:
      - python
      x-stainless-os:
      - Linux
      x-stainless-package-version:
      - 3.76.1
      x-stainless-raw-response:
      - stream
      x-stainless-read-timeout:
      - '3600.2378779850005'
      x-stainless-retry-count:
      - '0'
      x-stainless-runtime:
      - CPython
      x-stainless-runtime-version:
      - 3.11.7
    method: POST
    uri: http://127.0.0.1:8089/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798185150,"id":"chatcmpl-WG9iyWUPa7uli3o5FBV9HI3gD8EASZ7F","model":"smollm2-1.7b-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Good"}}],"created":1798185150,"id":"chatcmpl-WG9iyWUPa7uli3o5FBV9HI3gD8EASZ7F","model":"smollm2-1.7b-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" evening"}}],"created":1798185150,"id":"chatcmpl-WG9iyWUPa7uli3o5FBV9HI3gD8EASZ7F","model":"smollm2-1.7b-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798185151,"id":"chatcmpl-WG9iyWUPa7uli3o5FBV9HI3gD8EASZ7F","model":"smollm2-1.7b-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" gentlemen"}}],"created":1798185151,"id":"chatcmpl-WG9iyWUPa7uli3o5FBV9HI3gD8EASZ7F","model":"smollm2-1.7b-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798185151,"id":"chatcmpl-WG9iyWUPa7uli3o5FBV9HI3gD8EASZ7F","model":"smollm2-1.7b-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798185152,"id":"chatcmpl-WG9iyWUPa7uli3o5FBV9HI3gD8EASZ7F","model":"smollm2-1.7b-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798185152,"id":"chatcmpl-WG9iyWUPa7uli3o5FBV9HI3gD8EASZ7F","model":"smollm2-1.7b-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":38,"total_tokens":44,"prompt_tokens_details":{"cached_tokens":5}},"timings":{"cache_n":5,"prompt_n":33,"prompt_ms":4503.065,"prompt_per_token_ms":136.45651515151513,"prompt_per_second":7.328341918226808,"predicted_n":6,"predicted_ms":1764.858,"predicted_per_token_ms":294.143,"predicted_per_second":3.3997069452613187}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
