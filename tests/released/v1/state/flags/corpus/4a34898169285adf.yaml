- id: corpus.6abc9d2fcffc427e
  program:
    - def: f1
      decorators: [no_grad()]
      body:
        - return: 3
    - call: f1
      as: v2
    - probe: p1
- id: corpus.b6d00aa5a8779ab2
  program:
    - try:
        - def: f1
          decorators: [no_grad()]
          body:
            - return: 3
        - call: f1
          as: v2
      except:
        BaseException: []
    - probe: p1
- id: corpus.068323462990e58a
  program:
    - try:
        - def: f1
          decorators: [no_grad()]
          body:
            - return: -1
        - call: f1
          as: v2
      except:
        BaseException: []
    - probe: p1
    - with: no_grad()
      body: []
- id: corpus.14195baf51d371a9
  program:
    - try:
        - try:
            - def: f3
              decorators: [no_grad()]
              body:
                - return: -1
            - call: f3
              as: v4
          except:
            BaseException: []
        - def: f1
          decorators: [no_grad()]
          body:
            - return: 3
        - call: f1
          as: v2
      except:
        BaseException:
          - probe: p1
    - probe: p2
- id: corpus.3a69f01fa29775a1
  program:
    - def: f1
      decorators: [enable_grad()]
      params: [a]
      body:
        - return: a
    - call: f1
      args: [null]
      as: v2
    - probe: p1
      value: v2
      read: [value]
- id: corpus.3aefcf181d0836c5
  program:
    - try: []
      except:
        BaseException: []
    - probe: p1
- id: corpus.3588dd234e183359
  program:
    - with: no_grad()
      body:
        - probe: p1
    - probe: p2
- id: corpus.bd6e134c1f0988e5
  program:
    - def: f1
      decorators: [no_grad()]
      body:
        - return: 3
    - call: f1
      as: v2
    - call: f1
      as: v2
    - probe: p1
- id: corpus.50bb6be570c6aaeb
  program:
    - thread:
        - probe: p1
        - def: f1
          body:
            - probe: p2
            - try:
                - probe: p3
              except:
                TypeError:
                  - probe: p4
                    value: v2
                    read: [value]
              as: v2
            - probe: p5
            - return: {text: a}
        - call: f1
          as: v3
        - probe: p6
          value: v3
          read: [value]
- id: corpus.e4ebde3bc49d2089
  program:
    - with: no_grad()
      body:
        - probe: p1
    - probe: p2
    - with: enable_grad()
      body: []
- id: corpus.a205b6784b5f1347
  program:
    - def: f1
      decorators: [enable_grad()]
      params: [a]
      body:
        - return: a
    - try:
        - call: f1
          args: [null]
          as: v2
      finally:
        - probe: p1
    - probe: p2
      value: v2
      read: [value]
- id: corpus.d2c440fa5bf42f08
  program:
    - with: no_grad()
      body:
        - def: f1
          decorators: [enable_grad(), enable_grad()]
          params: [a]
          body:
            - probe: p1
              value: a
              read: [value]
            - probe: p2
            - recurse: 2
            - probe: p3
        - call: f1
          args: [0.5]
          as: v2
        - probe: p4
        - probe: p5
        - probe: p6
    - probe: p7
