// Kubecheck decodes manifests strictly into Kubernetes' own API types, with no
// cluster. It is a module of its own, to keep those types out of Parlor's.
package main

import (
	"errors"
	"fmt"
	"os"

	apps "k8s.io/api/apps/v1"
	core "k8s.io/api/core/v1"
	policy "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
)

func main() {
	if err := check(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// check takes files of one object each.
func check(paths []string) error {
	scheme := runtime.NewScheme()
	if err := errors.Join(apps.AddToScheme(scheme), core.AddToScheme(scheme), policy.AddToScheme(scheme)); err != nil {
		return err
	}
	decoder := serializer.NewCodecFactory(scheme, serializer.EnableStrict).UniversalDeserializer()
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		object, _, err := decoder.Decode(text, nil, nil)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		if d, ok := object.(*apps.Deployment); ok && d.Spec.Strategy.Type != apps.RecreateDeploymentStrategyType {
			return fmt.Errorf("%s would run two releases side by side: give it the strategy Recreate", path)
		}
	}
	return nil
}
