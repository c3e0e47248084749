# options: --select runtime-class
apiVersion: v1
kind: Pod
metadata: {name: none}
spec:  # expect: runtime-class-missing:warning
  containers:
    - name: main
      image: example.com/app:1
      resources:
        limits: {nvidia.com/gpu: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: misspelt}
spec:
  runtimeClassName: nvida  # expect: runtime-class-missing:warning
  containers:
    - name: main
      image: example.com/app:1
      resources:
        limits: {nvidia.com/gpu: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: named}
spec:
  runtimeClassName: nvidia
  containers:
    - name: main
      image: example.com/app:1
      resources:
        limits: {nvidia.com/gpu: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: another-class}
spec:
  runtimeClassName: kata-qemu-nvidia-gpu
  containers:
    - name: main
      image: example.com/app:1
      resources:
        limits: {nvidia.com/gpu: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: placeholder}
spec:
  runtimeClassName: ${RUNTIME}
  containers:
    - name: main
      image: example.com/app:1
      resources:
        limits: {nvidia.com/gpu: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: amd}
spec:
  containers:
    - name: main
      image: example.com/app:1
      resources:
        limits: {amd.com/gpu: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: on-coreweave}
spec:
  nodeSelector: {node.coreweave.cloud/class: gpu}
  containers:
    - name: main
      image: example.com/app:1
      resources:
        limits: {nvidia.com/gpu: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: on-crusoe}
spec:
  nodeSelector: {crusoe.ai/accelerator: nvidia-h100-80gb-sxm-ib}
  containers:
    - name: main
      image: example.com/app:1
      resources:
        limits: {nvidia.com/gpu: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: on-oke}
spec:
  nodeSelector: {node.kubernetes.io/instance-type: BM.GPU.H100.8}
  containers:
    - name: main
      image: example.com/app:1
      resources:
        limits: {nvidia.com/gpu: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: on-oke-by-affinity}
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - {key: node.kubernetes.io/instance-type, operator: In, values: [VM.GPU.A10.1]}
  containers:
    - name: main
      image: example.com/app:1
      resources:
        limits: {nvidia.com/gpu: 1}
