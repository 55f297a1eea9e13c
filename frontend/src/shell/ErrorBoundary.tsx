import { Component, type ReactNode } from "react";
import { Empty } from "@/controls/states";

/** Keeps the header usable when a view cannot load or draw, as after a damaged link. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: Error }> {
  state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  #retry = (): void => this.setState({ error: undefined });

  componentDidMount(): void {
    addEventListener("hashchange", this.#retry);
  }

  componentWillUnmount(): void {
    removeEventListener("hashchange", this.#retry);
  }

  render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <Empty title="This view could not be shown">
        <p>{this.state.error.message}</p>
        <a href={location.pathname}>Start again from the first page</a>
      </Empty>
    );
  }
}
