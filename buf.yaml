version: v2
modules:
  - path: protos
lint:
  use:
    - STANDARD
    - COMMENT_SERVICE
    - COMMENT_RPC
    - COMMENT_MESSAGE
    - COMMENT_FIELD
    - COMMENT_ENUM
  except:
    # Google's AIPs have a method return the resource that it acts on.
    - RPC_REQUEST_RESPONSE_UNIQUE
    - RPC_RESPONSE_STANDARD_NAME
breaking:
  use:
    - FILE
  ignore:
    # MultiplexService was removed on purpose. CHANGELOG.md has the upgrade step.
    - protos/coverline/common/v1/multiplex.proto
